import { PRESETS, spawned, type Timing } from '@longbar/engine';
import type { Hands } from '../replay/replay';
import type { Fall } from './falls';
import { quantile } from './tally';

/** As the coach reads a game's buttons: from the quickest quarter, and never slower than this many frames. */
const QUICK_SHARE = 0.25;
const SLOWEST = { tapGap: 12, reaction: 20 };
/** In frames: how far a picture may be behind the console. */
const BLUR = 2;
/** The share of runs that auto-shift keeps on its beat, and of those that show its long first wait. */
const ON_BEAT_SHARE = 0.6;
const CHARGING_SHARE = 0.02;

interface Movement {
  /** The frames of the shifts, in a list for each run in one direction. */
  runs: number[][];
  turns: number[];
}

function movementOf({ sightings }: Fall, { framesPerSecond }: Timing): Movement {
  const movement: Movement = { runs: [], turns: [] };
  const [first] = sightings;
  if (!first || first.piece.y > 2) return movement;
  let before = spawned(PRESETS.nes, first.piece.shape);
  let way = 0;
  for (const { ms, piece } of sightings) {
    const frame = ((ms - first.ms) * framesPerSecond) / 1000;
    const shifts = piece.x - before.x;
    // Past a gap in the pictures, the times of the moves are unknown.
    if (Math.abs(shifts) > 2 || piece.y - before.y > 6) break;
    if (shifts !== 0 && Math.sign(shifts) !== way) movement.runs.push([]);
    for (let left = Math.abs(shifts) - 1; left >= 0; left--) movement.runs.at(-1)?.push(frame - BLUR * left);
    if (piece.turn !== before.turn) movement.turns.push(frame);
    way = Math.sign(shifts) || way;
    before = piece;
  }
  return movement;
}

function meanGap(frames: readonly number[]): number {
  return ((frames.at(-1) ?? 0) - (frames[0] ?? 0)) / (frames.length - 1);
}

function quickEnd(values: readonly number[], least: number, slowest: number): number {
  return Math.max(least, Math.min(slowest, Math.round(quantile(values, QUICK_SHARE) ?? slowest)));
}

/** Fingers can keep auto-shift's beat too, but show neither its long first wait nor a charge left from the last piece. */
function isAutoShift(runs: readonly number[][], { fullCharge, chargeAfterRepeat }: Timing): boolean {
  const beat = fullCharge - chargeAfterRepeat;
  const isCharging = (run: number[]): boolean => Math.abs(meanGap(run.slice(0, 2)) - fullCharge) <= BLUR;
  const onBeat = runs.filter((run) => {
    const repeats = isCharging(run) ? run.slice(1) : run;
    return Math.abs(meanGap(repeats) - beat) * (repeats.length - 1) <= BLUR;
  });
  const starts = onBeat.map(([first = 0]) => first);
  const [early = 0, usual = 0, late = 0] = [0.1, 0.5, 0.9].map((share) => quantile(starts, share));
  const keepsCharge = usual <= beat + 1 && late - early > BLUR + 1;
  const charges = onBeat.filter(isCharging).length > CHARGING_SHARE * runs.length;
  return onBeat.length > ON_BEAT_SHARE * runs.length && (keepsCharge || charges);
}

/** A picture comes only every other frame or so, so speeds are taken over whole runs and not from single gaps. */
export function estimateHands(falls: readonly Fall[], timing: Timing): Hands {
  const movements = falls.map((fall) => movementOf(fall, timing));
  const runs = movements.flatMap((movement) => movement.runs);
  const long = runs.filter((run) => run.length > 2);
  const beat = timing.fullCharge - timing.chargeAfterRepeat;
  const autoShift = isAutoShift(long, timing);
  const gaps = (long.length > 0 ? long : runs).filter((run) => run.length > 1).map(meanGap);
  const firstMoves = movements.map(({ runs: [run = []], turns }) => Math.min(...run.slice(0, 1), ...turns.slice(0, 1)));
  return {
    tapGap: autoShift ? beat : quickEnd(gaps, 2, SLOWEST.tapGap),
    reaction: quickEnd(
      firstMoves.filter(Number.isFinite).map((frame) => frame - 1),
      0,
      SLOWEST.reaction,
    ),
    autoShift,
  };
}
