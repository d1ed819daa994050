import { type Draft, isRunning, plain, type RunningMatch } from './state';

/** In milliseconds: how long the screens stay on a match while a closer one runs, and on its result. */
const LEAST_STAY = 20_000;
const RESULT_STAY = 6000;

/** The lead as a share of the leader's figure. A game that has only just begun does not count as close. */
function gapIn({ progressIn }: Draft, { round }: RunningMatch): number {
  const figure = round.players[0].setup.mode === 'A' ? 'score' : 'lines';
  const [{ snapshot: first }, { snapshot: second }] = progressIn(round);
  return (Math.abs(first[figure] - second[figure]) + 1) / (Math.max(first[figure], second[figure]) + 1);
}

/** Chooses the match that the screens show unless the host picks one: the closest. */
export function moveSpotlight(draft: Draft): void {
  const { state, now } = draft;
  const { matches, spotlight, members } = plain(state);
  if (!members.some(({ screen }) => screen)) return;
  const shown = matches.findLast(({ key, round }) => round && key === spotlight?.key);
  const staysUntil = !shown
    ? 0
    : isRunning(shown)
      ? (spotlight?.since ?? 0) + LEAST_STAY
      : shown.idleSince + RESULT_STAY;
  if (now < staysUntil) return;
  const [closest] = matches.filter(isRunning).sort((a, b) => gapIn(draft, a) - gapIn(draft, b));
  state.spotlight = closest ? { key: closest.key, since: now } : null;
}
