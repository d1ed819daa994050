import {
  cellsOf,
  EMPTY,
  GameEvent,
  isLegal,
  legalTapGap,
  PLAIN,
  type Play,
  PRESETS,
  pieceOf,
  playBack,
  recordingOf,
  spawned,
  startPlay,
} from '@longbar/engine';
import { type Exercise, isBetweenPieces, type Outcome, practiceSetup, type Terms } from './exercise';

const RULES = PRESETS.nes;
const UPRIGHT = 1;
/** A button must be up for a frame between two taps. */
const SHORTEST_TAP_GAP = 2;

interface ReachOptions {
  side: 'left' | 'right';
  height: number;
  level: number;
}

export interface ReachOutcome extends Outcome {
  /**
   * The frames that the last shift had to spare or, below zero, came too late at the player's pace. `null` for a miss
   * that timing does not explain: the piece was not upright, was hardly moved, or left the wall again.
   */
  readonly margin: number | null;
  /** The lowest steady tap rate that succeeds, from the player's first shift. `null` if it is above `fastestRate`. */
  readonly neededRate: number | null;
  /** The fastest steady tap rate that the rules allow. */
  readonly fastestRate: number;
  /** The taps that DAS only refused. */
  readonly refused: number;
  /** What succeeds if no rate does: holding the direction from the count, tapping sooner, or only an easier drill. */
  readonly remedy: 'hold' | 'sooner' | 'easier';
}

/** The frames of the shifts towards the wall, the taps that were refused, and the piece as it landed. */
function retrace(play: Play, wall: number): { shifts: number[]; refused: number; x: number; upright: boolean } {
  const again = startPlay(play.game.setup);
  const shifts: number[] = [];
  let refused = 0;
  let piece = spawned(RULES, 'I');
  const { phase } = again.game;
  for (const events of playBack(again, recordingOf(play))) {
    // The first phase goes on holding the piece on the frame that it lands.
    const now = pieceOf({ ...again.game, phase }) ?? piece;
    if (Math.abs(now.x - wall) < Math.abs(piece.x - wall)) shifts.push(again.game.frame);
    piece = now;
    const { burst, frame, timing } = again.game;
    if (burst?.lastFrame === frame && !isLegal(timing, burst)) refused += 1;
    if (events & GameEvent.land) break;
  }
  return { shifts, refused, x: piece.x, upright: piece.turn === UPRIGHT };
}

function judge(play: Play, wall: number, height: number): ReachOutcome {
  const { shifts, refused, x, upright } = retrace(play, wall);
  const { gravity, timing } = startPlay(play.game.setup).game;
  // An upright I lands on the stack on this frame, and a frame's shift comes before its drop.
  const deadline = (RULES.height - 1 - height) * gravity;
  const needed = Math.abs(spawned(RULES, 'I').x - wall);
  const [first = 1] = shifts;
  const last = shifts.at(-1) ?? first;
  const slowestGap = (deadline - first) / (needed - 1);
  const shortestGap = play.game.setup.rules.dasOnly ? legalTapGap(timing) : SHORTEST_TAP_GAP;
  const isInTime = (gap: number): boolean => 1 + (needed - 1) * gap <= deadline;
  const holdingSucceeds = isInTime(timing.fullCharge - timing.chargeAfterRepeat);
  const advice: Omit<ReachOutcome, keyof Outcome | 'margin'> = {
    neededRate: slowestGap >= shortestGap ? timing.framesPerSecond / slowestGap : null,
    fastestRate: timing.framesPerSecond / shortestGap,
    refused,
    remedy: holdingSucceeds ? 'hold' : isInTime(shortestGap) ? 'sooner' : 'easier',
  };
  if (x === wall) return { passed: true, figure: deadline - last, margin: deadline - last, ...advice };
  if (!upright || shifts.length < 2 || shifts.length >= needed)
    return { passed: false, figure: null, margin: null, ...advice };
  const gap = (last - first) / (shifts.length - 1);
  const arrival = Math.max(last + gap, deadline + 1) + (needed - shifts.length - 1) * gap;
  return { passed: false, figure: null, margin: deadline - Math.round(arrival), ...advice };
}

/** One I for a well at the wall. The I falls at once, so the game needs a countdown. The figure is the margin. */
export function reach({ side, height, level }: ReachOptions, terms: Terms, seed: string): Exercise<ReachOutcome> {
  const wall = side === 'left' ? 0 : RULES.width - 1;
  const stack = PLAIN.repeat(RULES.width - 1);
  const field = Array<string>(height).fill(side === 'left' ? EMPTY + stack : stack + EMPTY);
  return {
    setup: practiceSetup(terms, level, seed, { field, pieces: 'I', charged: side }),
    target: cellsOf(RULES, { shape: 'I', turn: UPRIGHT, x: wall, y: RULES.height - 2 }),
    outcome: (play) => (isBetweenPieces(play.game) ? judge(play, wall, height) : null),
  };
}
