import { type Buttons, formatRuns, parseRuns, type Run } from './buttons';
import { type Correction, correct } from './correction';
import { createGame, type Ending, endingOf, type Game, GameEvent, type GameEvents } from './game';
import type { Setup } from './rules';
import type { Totals } from './scoring';
import { createStatistics, type Statistics, track } from './statistics';
import { step } from './step';

/** Attack rows that arrived after `frame` had been played. */
export interface Attack {
  readonly frame: number;
  readonly rows: number;
}

/** The data from which a game can be replayed. */
export interface Recording {
  readonly setup: Setup;
  /** The buttons from frame 1 on, as `formatRuns` writes them. */
  readonly inputs: string;
  readonly attacks: readonly Attack[];
  /** Only in a game from a console, and in one that was taken over from it. No room takes them. */
  readonly corrections?: readonly Correction[];
}

/** Where a game stands. With no ending, it is still going or was stopped. */
export interface Result extends Totals {
  readonly frame: number;
  readonly ending: Ending | null;
}

/** A game that is being recorded and measured. */
export interface Play {
  readonly game: Game;
  readonly statistics: Statistics;
  readonly runs: Run[];
  readonly attacks: Attack[];
  readonly corrections: Correction[];
}

export function startPlay(setup: Setup): Play {
  const game = createGame(setup);
  return { game, statistics: createStatistics(game), runs: [], attacks: [], corrections: [] };
}

export function advance({ game, statistics, runs }: Play, buttons: Buttons): GameEvents {
  if (endingOf(game)) return step(game, buttons);
  const run = runs.at(-1);
  if (run?.buttons === buttons) run.frames += 1;
  else runs.push({ frames: 1, buttons });
  const pressed = game.phase.kind === 'falling' ? buttons & ~game.held : 0;
  const events = step(game, buttons);
  track(statistics, game, events, pressed);
  return events;
}

export function receiveAttack({ game, attacks }: Play, rows: number): void {
  attacks.push({ frame: game.frame, rows });
  game.pending += rows;
}

/** Receives those of a recording's attacks whose frame has come, and that the game has not had yet. */
export function receiveDueAttacks(play: Play, attacks: readonly Attack[]): void {
  let attack = attacks[play.attacks.length];
  while (attack && attack.frame <= play.game.frame) {
    receiveAttack(play, attack.rows);
    attack = attacks[play.attacks.length];
  }
}

export function applyCorrection({ game, statistics, corrections }: Play, correction: Correction): void {
  corrections.push(correction);
  correct(game, statistics, correction);
}

export function recordingOf({ game, runs, attacks, corrections }: Play): Recording {
  const recording = { setup: game.setup, inputs: formatRuns(runs), attacks: [...attacks] };
  return corrections.length > 0 ? { ...recording, corrections: [...corrections] } : recording;
}

export function resultOf(game: Game): Result {
  return { frame: game.frame, score: game.score, lines: game.lines, level: game.level, ending: endingOf(game) };
}

export function sameResult(a: Result, b: Result): boolean {
  return (
    a.frame === b.frame && a.score === b.score && a.lines === b.lines && a.level === b.level && a.ending === b.ending
  );
}

/**
 * Plays a recording into a fresh `play` of its setup, one frame for each iteration,
 * until the inputs or the game end. Inputs that cannot be read throw a `SyntaxError`.
 */
export function* playBack(play: Play, recording: Recording): Generator<GameEvents, void> {
  for (const { frames, buttons } of parseRuns(recording.inputs)) {
    for (let i = 0; i < frames; i++) {
      if (endingOf(play.game)) return;
      receiveDueAttacks(play, recording.attacks);
      const events = advance(play, buttons);
      if (events & GameEvent.count) applyDueCorrections(play, recording);
      yield events;
    }
  }
}

function applyDueCorrections(play: Play, { corrections = [] }: Recording): void {
  let due = corrections[play.corrections.length];
  while (due && due.frame <= play.game.frame) {
    applyCorrection(play, due);
    due = corrections[play.corrections.length];
  }
}

/** The recorded game as it stood on `lastFrame`, or at its end. */
export function replayed(recording: Recording, lastFrame: number = Number.POSITIVE_INFINITY): Play {
  const play = startPlay(recording.setup);
  const frames = playBack(play, recording);
  while (play.game.frame < lastFrame && !frames.next().done);
  return play;
}
