import {
  cellsOf,
  EMPTY,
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
import { formatRecords, HEIGHT, packField, type Screen, WIDTH } from './record';

const WRITTEN_VERSION = 3;
/** The milliseconds after which an unchanged screen is written again, as NestrisChamps does. */
const REPEAT_AFTER = 500;
/** Every other cell is a white block, which is 1. */
const BLOCKS: Readonly<Record<string, number>> = { [EMPTY]: 0, J: 2, S: 2, d: 2, Z: 3, L: 3, l: 3 };

/** Whether the game's field has the console's size, the only one that the format can hold. */
export function fitsNgf({ setup: { rules } }: Recording): boolean {
  return rules.width === WIDTH && rules.height === HEIGHT;
}

function screenOf({ game, statistics }: Play): Screen {
  const { setup, field, score, lines, level, next } = game;
  const piece = pieceOf(game);
  const wiped = wipeStep(game);
  const cells = field.map((row) =>
    [...row].map((cell, x) => (Math.abs(x - (WIDTH - 1) / 2) < wiped && isFull(row) ? EMPTY : cell)),
  );
  if (piece) for (const { x, y } of cellsOf(setup.rules, piece)) cells[y]?.splice(x, 1, piece.shape);
  return {
    game: 1,
    ms: Math.round((1000 * game.frame) / game.timing.framesPerSecond),
    score,
    lines: setup.mode === 'B' ? Math.max(0, setup.rules.goal - lines) : lines,
    level,
    next,
    counts: SHAPES.map((shape) => statistics.pieces[shape]),
    field: packField((x, y) => BLOCKS[cells[y]?.[x] as string] ?? 1),
  };
}

/** What a console would have shown of a game, on each frame that changed it and on the last. */
export function screensOf(recording: Recording): Screen[] {
  const play = startPlay(recording.setup);
  const { game } = play;
  const looks = (): unknown[] => [game.field, pieceOf(game), wipeStep(game), game.score, game.next];
  const screens = [screenOf(play)];
  let shown = { looks: looks(), frame: 0 };
  for (const _ of playBack(play, recording)) {
    const isStale = 1000 * (game.frame - shown.frame) >= REPEAT_AFTER * game.timing.framesPerSecond;
    if (!isStale && looks().every((part, index) => part === shown.looks[index])) continue;
    screens.push(screenOf(play));
    shown = { looks: looks(), frame: game.frame };
  }
  return shown.frame < game.frame ? [...screens, screenOf(play)] : screens;
}

/** A NestrisChamps recording of a game that `fitsNgf`. */
export function writeNgf(recording: Recording): Uint8Array<ArrayBuffer> {
  return gzipSync(formatRecords(screensOf(recording), WRITTEN_VERSION), { mtime: 0 }) as Uint8Array<ArrayBuffer>;
}
