import type { Rhythm } from '../moves/hands';

/** A game's speed for one pair of hands. */
export interface Tempo {
  /** An index into `SPEEDS`, or `OVER`. */
  readonly speed: number;
  /** The rows that a piece has fallen at each of the five shifts to the left wall. */
  readonly falls: readonly number[];
}

/** All that a position's value depends on, apart from the field and the pieces. Points are those of level 0. */
export interface Situation {
  readonly tempo: Tempo;
  /** The next tempo, if it comes within `LONGEST_WARNING` lines. */
  readonly change: { readonly lines: number; readonly tempo: Tempo } | null;
  /** The points that are left to score for a player who survives the network's horizon. */
  readonly stake: number;
}

/**
 * The classes of speed, by the rows that a piece has fallen at the fifth shift. At 15 taps a second that is 5.3 on
 * level 18, 8 on level 19 and 16 on level 29. At ten it is 8, 12 and 24.
 */
export const SPEEDS = [3, 16 / 3, 8, 10, 12, 14, 16, 18, 21, 26] as const;
/** The class of a game that has halted, or in which no piece can be steered any more. */
export const OVER = SPEEDS.length;
export const GAME_OVER: Tempo = { speed: OVER, falls: [] };
/** The stack has to start coming down this many lines before a much higher speed. */
export const LONGEST_WARNING = 24;
/** A low level's pay is so small beside the later ones' that a greater stake would leave only the risk to judge by. */
export const HIGHEST_STAKE = 120_000;

/** At the two fastest speeds a top-out is only a few pieces off, so it is no risk to weigh and nothing is at stake. */
export function isHopeless({ speed }: Tempo): boolean {
  return speed >= OVER - 2;
}

export function tempoOf({ reaction, tapGap }: Rhythm, gravity: number): Tempo {
  const rows = (reaction + 4 * tapGap) / gravity;
  return {
    speed: SPEEDS.filter((speed, index) => rows > (speed + (SPEEDS[index + 1] ?? Number.POSITIVE_INFINITY)) / 2).length,
    falls: [0, 1, 2, 3, 4].map((shift) => Math.floor((reaction + shift * tapGap) / gravity)),
  };
}

export function situationAfter(situation: Situation, lines: number): Situation {
  const { tempo, change, stake } = situation;
  if (lines === 0 || !change) return situation;
  return lines < change.lines
    ? { tempo, change: { lines: change.lines - lines, tempo: change.tempo }, stake }
    : { tempo: change.tempo, change: null, stake };
}
