import { isFriendly } from '../model/match';
import { isWindowKey } from '../model/window';
import { isOver } from '../protocol/view';
import { gamesIn } from './round';
import { type Draft, plain, type RoundState } from './state';

/** In milliseconds: how long the screens stay on a match while a closer one runs, and on its result. */
const LEAST_STAY = 20_000;
const RESULT_STAY = 6000;

/**
 * The lead as a share of the leader's figure. A game that has only just begun does not count as close. Of the games of a
 * window, the highest score has the least gap.
 */
function gapIn(draft: Draft, round: RoundState): number {
  if (isWindowKey(round.match)) return -gamesIn(draft, round)[0].snapshot.score;
  const figure = round.players[0].setup.mode === 'A' ? 'score' : 'lines';
  const [{ snapshot: first }, { snapshot: second }] = gamesIn(draft, round);
  return (Math.abs(first[figure] - second[figure]) + 1) / (Math.max(first[figure], second[figure]) + 1);
}

/** Chooses the match that the screens show unless the host picks one: the closest. */
export function moveSpotlight(draft: Draft): void {
  const { saved, live, now } = draft;
  if (!plain(saved.members).some(({ kind }) => kind === 'screen')) return;
  const { rounds, spotlight } = plain(live);
  const shown = rounds.findLast(({ match }) => match === spotlight?.key);
  if (shown && spotlight && now < (isOver(shown) ? shown.since + RESULT_STAY : spotlight.since + LEAST_STAY)) return;
  const [closest] = rounds
    .filter((round) => !isOver(round) && !isFriendly(round.match))
    .sort((a, b) => gapIn(draft, a) - gapIn(draft, b));
  live.spotlight = closest ? { key: closest.match, since: now } : null;
}
