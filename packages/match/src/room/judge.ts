import type { Mode, Result } from '@longbar/engine';
import { findSeat, forSeats, otherSeat, type Pair, type Seat } from '../model/seat';
import type { Forfeit, Reason } from '../model/verdict';

export interface Decision {
  winner: Seat | null;
  reason: Reason;
}

interface Terms {
  mode: Mode;
  attacks: boolean;
}

/** On disk, the reason `level` means a tie. It has nothing to do with the game's level. */
const TIE: Decision = { winner: null, reason: 'level' };

/** Who has won, or `null` while that is still open. Only the games' own figures count, never when they arrived. */
export function judge(terms: Terms, results: Pair<Result>, forfeits: Pair<Forfeit | null>): Decision | null {
  const [first, second] = forfeits;
  if (first && second) return { winner: null, reason: 'two-forfeits' };
  if (first) return { winner: 1, reason: first };
  if (second) return { winner: 0, reason: second };

  const figures = terms.mode === 'A' ? (['score'] as const) : (['lines', 'score'] as const);
  if (results.every(({ ending }) => ending === 'time')) return byChase(results, figures);
  if (terms.attacks) return byFirstEnding(results);
  if (terms.mode === 'A') return byChase(results, figures);
  const cleared = findSeat((seat) => results[seat].ending === 'cleared');
  if (cleared === null) return byChase(results, figures);
  return results[otherSeat(cleared)].ending === 'topout' ? { winner: cleared, reason: 'goal' } : byFirstEnding(results);
}

/** Who has won a race against a replay: as in a match with no attacks, where a game that was stopped has topped out. */
export function judgeRace(mode: Mode, results: Pair<Result>): Decision {
  const finished = forSeats((seat): Result => ({ ...results[seat], ending: results[seat].ending ?? 'topout' }));
  return judge({ mode, attacks: false }, finished, [null, null]) as Decision;
}

/**
 * The ending on the earlier frame decides: for the player who cleared, against the one who topped out.
 * A player who reaches a halt has survived, so then the score decides.
 */
function byFirstEnding(results: Pair<Result>): Decision | null {
  const frame = Math.min(...results.map((result) => (result.ending ? result.frame : Number.POSITIVE_INFINITY)));
  if (results.some((result) => result.frame < frame)) return null;
  const endings = forSeats((seat) => (results[seat].frame === frame ? results[seat].ending : null));
  if (endings.includes('halted') && !endings.includes('topout')) return byChase(results, ['score']);
  if (endings[0] === endings[1]) return TIE;
  const cleared = findSeat((seat) => endings[seat] === 'cleared');
  if (cleared !== null) return { winner: cleared, reason: 'goal' };
  return { winner: endings[0] === 'topout' ? 1 : 0, reason: 'survived' };
}

/** Whoever is ahead on the first figure wins once the other's game has ended. Later figures break a tie of two finished games. */
function byChase(results: Pair<Result>, figures: readonly ('lines' | 'score')[]): Decision | null {
  const bothOver = results.every((result) => result.ending);
  for (const figure of figures) {
    const winner = findSeat((seat) => results[seat][figure] > results[otherSeat(seat)][figure]);
    if (winner !== null) return results[otherSeat(winner)].ending ? { winner, reason: figure } : null;
    if (!bothOver) return null;
  }
  return TIE;
}

export interface Chase {
  chaser: Seat;
  figure: 'score' | 'lines';
  /** The figure to beat. */
  target: number;
  toGo: number;
}

/** The chase-down, if the leader has topped out or halted, and the other is still behind. */
export function chaseOf({ mode, attacks }: Terms, results: Pair<Result>): Chase | null {
  const isChased = ({ ending }: Result): boolean => ending === 'halted' || (ending === 'topout' && !attacks);
  const chaser = findSeat((seat) => !results[seat].ending && isChased(results[otherSeat(seat)]));
  if (chaser === null) return null;
  const figure = mode === 'A' ? 'score' : 'lines';
  const target = results[otherSeat(chaser)][figure];
  const toGo = target + 1 - results[chaser][figure];
  return toGo > 0 ? { chaser, figure, target, toGo } : null;
}
