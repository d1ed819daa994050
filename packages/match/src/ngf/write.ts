import {
  cellsOf,
  EMPTY,
  type Game,
  GameEvent,
  isFull,
  type Play,
  pieceOf,
  playBack,
  type Recording,
  SHAPES,
  startPlay,
  wipeStep,
} from '@longbar/engine';
import { gzipSync } from 'fflate';
import { formatRecords, HEIGHT, packField, type Screen, setBlock, WIDTH } from './record';

const WRITTEN_VERSION = 3;
/** The milliseconds after which an unchanged screen is written again, as NestrisChamps does. */
const REPEAT_AFTER = 500;
/** Every other cell is a white block, which is 1. */
const BLOCKS: Readonly<Record<string, number>> = { [EMPTY]: 0, J: 2, S: 2, d: 2, Z: 3, L: 3, l: 3 };

/** The format has only the console's field, and a reader works the score out from the clears by the console's rules. */
export function fitsNgf({ setup: { rules, party } }: Recording): boolean {
  const isScoredAlike = rules.linePoints !== 'flat' && !rules.levelUp.startsWith('points') && !party;
  return rules.width === WIDTH && rules.height === HEIGHT && isScoredAlike;
}

function blockFor(cell: string): number {
  return BLOCKS[cell] ?? 1;
}

/** Full rows are wiped from the middle outwards. */
function stackShown(game: Game): Uint8Array {
  const wiped = wipeStep(game);
  return packField((x, y) => {
    const row = game.field[y] as string;
    return Math.abs(x - (WIDTH - 1) / 2) < wiped && isFull(row) ? 0 : blockFor(row.charAt(x));
  });
}

function screenOf({ game, statistics }: Play, stack: Uint8Array): Screen {
  const { setup, score, lines, level, next } = game;
  const piece = pieceOf(game);
  const field = stack.slice();
  if (piece)
    for (const { x, y } of cellsOf(setup.rules, piece)) if (y >= 0) setBlock(field, x, y, blockFor(piece.shape));
  return {
    game: 1,
    ms: Math.round((1000 * game.frame) / game.timing.framesPerSecond),
    score,
    lines: setup.mode === 'B' ? Math.max(0, setup.rules.goal - lines) : lines,
    level,
    next,
    counts: SHAPES.map((shape) => statistics.pieces[shape]),
    field,
  };
}

/** What a console would have shown of a game, on each frame that changed it and on the last. */
export function screensOf(recording: Recording): Screen[] {
  const play = startPlay(recording.setup);
  const { game } = play;
  const looksOf = () => ({ field: game.field, wiped: wipeStep(game), piece: pieceOf(game), frame: game.frame });
  let shown = looksOf();
  let stack = stackShown(game);
  const screens = [screenOf(play, stack)];
  for (const events of playBack(play, recording)) {
    const looks = looksOf();
    const hasStackChanged = looks.field !== shown.field || looks.wiped !== shown.wiped;
    const isStale = 1000 * (looks.frame - shown.frame) >= REPEAT_AFTER * game.timing.framesPerSecond;
    if (hasStackChanged) stack = stackShown(game);
    else if (looks.piece === shown.piece && !(events & GameEvent.count) && !isStale) continue;
    screens.push(screenOf(play, stack));
    shown = looks;
  }
  return shown.frame < game.frame ? [...screens, screenOf(play, stack)] : screens;
}

/** A NestrisChamps recording of a game that `fitsNgf`. */
export function writeNgf(recording: Recording): Uint8Array<ArrayBuffer> {
  return gzipSync(formatRecords(screensOf(recording), WRITTEN_VERSION), { mtime: 0 }) as Uint8Array<ArrayBuffer>;
}
