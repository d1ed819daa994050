import type { Burst } from './burst';
import { Button, type Buttons } from './buttons';
import { type Dealer, deal, seededDealer } from './dealer';
import { type Field, fits } from './field';
import { type Piece, type Shape, spawned } from './pieces';
import type { Setup } from './rules';
import { speedLevel, startingTotals } from './scoring';
import { startingField } from './seed';
import { framesPerRow, TIMINGS, type Timing } from './timing';

/** What happened on one frame, as a sum of `GameEvent` bits. */
export type GameEvents = number;

export const GameEvent = {
  /** A new piece came from the dealer. */
  spawn: 1,
  shift: 2,
  rotate: 4,
  land: 8,
  /** The landed piece filled at least one row. */
  fill: 16,
  fillFour: 32,
  levelUp: 64,
  topOut: 128,
  cleared: 256,
  hold: 512,
  attackRows: 1024,
  /** The points and lines of the landed piece were counted. */
  count: 2048,
  timeUp: 4096,
  halt: 8192,
} as const;

export interface Falling {
  readonly kind: 'falling';
  piece: Piece;
  /** Frames since the piece last moved down. */
  fall: number;
  /** Where a held Down is in its cycle; 0 when the piece is not being pushed. */
  soft: number;
  /** Rows pushed down without a break. */
  pushed: number;
  /** The piece came out of hold, and so cannot be held again. */
  readonly swapped: boolean;
}

export type Ending = 'topout' | 'cleared' | 'time' | 'halted';

export type Phase =
  | Falling
  /** The piece landed where it does not fit. */
  | { readonly kind: 'stuck'; readonly piece: Piece }
  /** The piece is part of the field, and its full rows, if any, are being wiped. */
  | { readonly kind: 'settling'; readonly rows: number; readonly pushed: number; readonly countAt: number }
  /** After a top-out in a party game, the stack sinks out of the well. */
  | { readonly kind: 'sinking' }
  | { readonly kind: 'entry'; readonly spawnAt: number }
  /** `age` counts the frames of the ending's animation, up to `ENDING_FRAMES`; `frame` has stopped. */
  | { readonly kind: 'over'; readonly ending: Ending; readonly piece: Piece | null; age: number };

/** Plain data: a copy made through JSON carries on exactly as the original does. */
export interface Game {
  readonly setup: Setup;
  readonly timing: Timing;
  /** The console's frame counter at the start, 0 to 3, which shifts the wipe. */
  readonly counterPhase: number;
  readonly dealer: Dealer;
  frame: number;
  held: Buttons;
  /** The delayed auto shift (DAS) counter. */
  charge: number;
  /** Frames left before the first piece starts to fall. */
  grace: number;
  /** Frames a row at the present level. */
  gravity: number;
  /** The level cap has doubled the speed, so `gravity` no longer counts. */
  doubled: boolean;
  /** Under DAS only: the held frames for which an illegal tap still blocks shifting. */
  wait: number;
  /** Under DAS only: the falling piece's latest taps. */
  burst: Burst | null;
  field: Field;
  phase: Phase;
  next: Shape;
  hold: Shape | null;
  score: number;
  lines: number;
  level: number;
  /** The attack rows that this game's clears are worth so far. */
  sent: number;
  /** Attack rows that will rise before the next spawn. */
  pending: number;
}

/** Starting values that a script may set. By default, the dealer and the field come from the seed. */
export interface Staging {
  readonly dealer?: Dealer;
  readonly field?: Field;
  readonly held?: Buttons;
  readonly counterPhase?: number;
}

export function createGame(setup: Setup, staging: Staging = {}): Game {
  const dealer = staging.dealer ?? seededDealer(setup.seed, setup.start);
  const field = staging.field ?? startingField(setup);
  const timing = TIMINGS[setup.region];
  const totals = startingTotals(setup);
  const charged = setup.start?.charged;
  return {
    setup,
    timing,
    counterPhase: staging.counterPhase ?? 0,
    dealer,
    frame: 0,
    held: staging.held ?? (charged ? Button[charged] : 0),
    charge: charged ? timing.fullCharge : 0,
    grace: charged ? 0 : timing.grace,
    gravity: framesPerRow(setup, speedLevel(setup, totals)),
    doubled: false,
    wait: 0,
    burst: null,
    field,
    phase: phaseOnSpawn(setup, field, deal(dealer), false),
    next: deal(dealer),
    hold: null,
    score: totals.score,
    lines: totals.lines,
    level: totals.level,
    sent: 0,
    pending: 0,
  };
}

/** A game that can be stepped without changing the original. */
export function copyGame(game: Game): Game {
  return { ...game, phase: { ...game.phase }, dealer: { ...game.dealer } };
}

export function phaseOnSpawn({ rules }: Setup, field: Field, shape: Shape, swapped: boolean): Phase {
  const piece = spawned(rules, shape);
  if (rules.topOut === 'spawning' && !fits(rules, field, piece))
    return { kind: 'over', ending: 'topout', piece, age: 0 };
  return { kind: 'falling', piece, fall: 0, soft: 0, pushed: 0, swapped };
}

export function endingOf(game: Game): Ending | null {
  return game.phase.kind === 'over' ? game.phase.ending : null;
}

export function pieceOf(game: Game): Piece | null {
  return 'piece' in game.phase ? game.phase.piece : null;
}
