import { scheduleOf } from '../formats/formats';
import { LIMITS } from '../model/limits';
import { isFriendly } from '../model/match';
import { isWindowKey } from '../model/window';
import { isOver } from '../protocol/view';
import { chaseOf } from './judge';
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

function isChase(draft: Draft, round: RoundState): boolean {
  if (round.race) return false;
  const [{ snapshot: first }, { snapshot: second }] = gamesIn(draft, round);
  return chaseOf({ ...round, mode: round.players[0].setup.mode }, [first, second]) !== null;
}

function isFinal({ saved }: Draft, { match }: RoundState): boolean {
  const fixture = scheduleOf(plain(saved.event)).fixtures.find(({ key }) => key === match);
  return fixture?.kind === 'duel' && fixture.bracket?.name === 'main' && fixture.bracket.toGo === 0;
}

/** Chooses the matches that the screens show unless the host picks one: a knockout's final, or else the closest. */
export function moveSpotlight(draft: Draft): void {
  const { saved, live, now } = draft;
  if (!plain(saved.members).some(({ kind }) => kind === 'screen')) return;
  const { rounds, spotlight, gallery } = plain(live);
  const latest = (key: string | undefined): RoundState | undefined => rounds.findLast(({ match }) => match === key);
  const isOnShow = (round?: RoundState): boolean =>
    round !== undefined && (!isOver(round) || now < round.since + RESULT_STAY);
  const running = rounds.filter((round) => !isOver(round) && !isFriendly(round.match));
  const best = (among: RoundState[]): string[] =>
    among
      .sort((a, b) => Number(isFinal(draft, b)) - Number(isFinal(draft, a)) || gapIn(draft, a) - gapIn(draft, b))
      .map(({ match }) => match);

  const staying = gallery.filter((key) => isOnShow(latest(key)));
  const free = LIMITS.matchesOnScreen - staying.length;
  const coming =
    free > 0 ? best(running.filter(({ match, race }) => !race && !staying.includes(match))).slice(0, free) : [];
  if (coming.length > 0 || staying.length < gallery.length) live.gallery = [...staying, ...coming];

  const shown = latest(spotlight?.key);
  const hasTimeLeft = spotlight !== null && now < spotlight.since + LEAST_STAY;
  if (shown && isOnShow(shown) && (isOver(shown) || hasTimeLeft || isChase(draft, shown))) return;
  const [key] = best(running);
  live.spotlight = key ? { key, since: now } : null;
}
