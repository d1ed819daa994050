// Plays a game that was seen through the engine, which makes it an ordinary recording.
import {
  advance,
  applyCorrection,
  type Buttons,
  copyGame,
  createGame,
  EMPTY,
  endingOf,
  fits,
  type Game,
  hasBlock,
  type Play,
  pieceOf,
  RANGES,
  recordingOf,
  resultOf,
  type Setup,
  startPlay,
  step,
  TIMINGS,
} from '@longbar/engine';
import type { Hands, ReplayPlayer } from '../replay/replay';
import { courseOf } from './course';
import type { Fall, SeenGame } from './falls';
import { estimateHands } from './hands';
import { blockAt, WIDTH } from './record';
import { scoresOf } from './scores';
import { setupOf } from './setup';
import { type Grip, steer } from './steer';

/** The cell for each kind of block. A block of the stack that the picture lacks is white. */
const CELLS = 'wwdl';

function fieldOf({ stack, screens: [screen] }: Fall): string[] {
  const cell = (x: number, y: number): string => CELLS.charAt(screen ? blockAt(screen.field, x, y) : 0);
  const rows = stack.map((row, y) =>
    Array.from({ length: WIDTH }, (_, x) => (row & (1 << x) ? cell(x, y) : EMPTY)).join(''),
  );
  return rows.some(hasBlock) ? rows.slice(rows.findIndex(hasBlock)) : [];
}

/** The setup of a game that starts with the first of these falls. */
function startingAt(setup: Setup, falls: readonly Fall[], score = 0): Setup {
  const [first] = falls as [Fall];
  const shapes = falls.flatMap(({ skipped, shape }, index) => [...((index > 0 && skipped) || []), shape]);
  const last = falls.at(-1);
  const pieces = [...shapes, last?.shape && last.next].join('');
  const lines = Math.min(first.lines, RANGES.startLines.max);
  return { ...setup, start: { field: fieldOf(first), pieces, lines, score } };
}

function buttonsFor(game: Game, fall: Fall, next: Fall | undefined, hands: Hands): Buttons[] | null {
  if (!fall.placement) return null;
  const { fullCharge, chargeAfterRepeat } = game.timing;
  const gap = hands.autoShift ? fullCharge - chargeAfterRepeat : hands.tapGap;
  const [nextShift] = next?.placement
    ? courseOf({ ...game, grace: 0 }, next.sightings, next.placement.piece, gap).shifts
    : [];
  const grip: Grip = hands.autoShift
    ? { autoShift: true, nextCharge: nextShift ? fullCharge - nextShift.frame : fullCharge }
    : { autoShift: false };
  return steer(game, courseOf(game, fall.sightings, fall.placement.piece, gap), grip);
}

/** Lets the last piece come. If it comes on top of blocks and is stuck there, the game ends as it did. */
function finish(play: Play, isShapeKnown: boolean): void {
  while (play.game.phase.kind === 'entry') advance(play, 0);
  const piece = pieceOf(play.game);
  if (!piece || !isShapeKnown || fits(play.game.setup.rules, play.game.field, piece)) return;
  const trial = copyGame(play.game);
  while (trial.phase.kind === 'falling' || trial.phase.kind === 'stuck') step(trial, 0);
  while (endingOf(trial) && !endingOf(play.game)) advance(play, 0);
}

/** In order, with neighbours joined. */
function joined(stretches: readonly [number, number][]): [number, number][] {
  const all: [number, number][] = [];
  for (const [first, last] of [...stretches].sort(([a], [b]) => a - b)) {
    const before = all.at(-1);
    if (before?.[1] === first - 1) before[1] = last;
    else all.push([first, last]);
  }
  return all;
}

/** A placement that no buttons can reach counts as unread. `null` if that leaves none. */
export function rebuild(seen: SeenGame, name: string): ReplayPlayer | null {
  const { falls } = seen;
  const setup = setupOf(seen);
  const scores = scoresOf(setup, seen);
  const hands = estimateHands(falls, TIMINGS[setup.region]);
  const first = falls.findIndex((fall) => buttonsFor(createGame(startingAt(setup, [fall])), fall, undefined, hands));
  if (first < 0) return null;
  const play = startPlay(startingAt(setup, falls.slice(first), scores[first]));
  const { game } = play;
  const unreached = falls.slice(0, first);
  for (let index = first; index < falls.length; index++) {
    const [fall, score] = [falls[index] as Fall, scores[index] as number];
    const { frame } = game;
    const missed = Number(index > first && unreached.at(-1) === falls[index - 1]);
    if (index > first && (fall.skipped || missed)) {
      const skip = missed + (fall.skipped?.length ?? 0);
      applyCorrection(play, { frame, score, lines: fall.lines, field: fieldOf(fall), skip });
    } else if (score !== game.score) applyCorrection(play, { frame, score });
    if (!fall.placement || endingOf(game)) break;
    const buttons = buttonsFor(game, fall, falls[index + 1], hands);
    if (!buttons) unreached.push(fall);
    for (const held of buttons ?? []) advance(play, held);
    while (game.phase.kind === 'settling') advance(play, 0);
  }
  finish(play, falls.at(-1)?.shape !== null);
  const unread = joined([...seen.unread, ...unreached.map(({ number }): [number, number] => [number, number])]);
  return { name, recording: recordingOf(play), result: resultOf(game), imported: { hands, unread } };
}
