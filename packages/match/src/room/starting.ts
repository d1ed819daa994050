import { nextSeed, seedAt } from '@longbar/engine';
import { suitsRelease1 } from '../protocol/game-schemas';
import { WAITS } from '../protocol/limits';
import { setupFor } from '../protocol/options';
import { isHeld } from '../protocol/room-view';
import { isSeveral, mapSeveral, SEATS } from '../protocol/seat';
import { expel } from './admission';
import { clearReadiness } from './match';
import { createRound } from './round';
import {
  type Draft,
  findMember,
  hasOneMatch,
  indexIn,
  isRunning,
  type MatchState,
  type MemberState,
  plain,
} from './state';

function membersOf({ state }: Draft, { players }: MatchState): MemberState[] {
  const members = plain(state.members);
  return plain(players).flatMap(({ id }) => members.find((member) => member.id === id) ?? []);
}

/** A race does not wait for a racer who has long been away. */
export function startReadyMatches(draft: Draft): void {
  const { state, now } = draft;
  for (const match of state.matches.filter((each) => !each.over && !isRunning(each) && !isHeld(state, each.key))) {
    const members = membersOf(draft, match).filter(({ longAway }) => !(match.race && longAway));
    const isResting = members.every(({ cpu }) => cpu) && now - match.idleSince < WAITS.rest;
    if (members.every(({ ready }) => ready) && !isResting) startRound(draft, match);
  }
}

/** With those of its players who are present. A member who could not play this game by its rules is told to update instead. */
export function startRound(draft: Draft, match: MatchState): void {
  const { state, now, random } = draft;
  const options = plain(state.options);
  const { race } = match;
  const members = membersOf(draft, match).filter(({ awaySince }) => awaySince === null);
  if (!isSeveral(members)) return;
  const seed = options.seed === null ? seedAt(random) : match.seed ? nextSeed(match.seed) : options.seed;
  const players = mapSeveral(members, ({ id, name, handicap }, index) => ({
    id,
    name,
    setup: setupFor(options, race ? null : (SEATS[index] ?? null), seed, handicap),
  }));
  const { oneControl } = options;
  const outdated = members.filter(
    ({ legacy }, index) => legacy && !suitsRelease1({ ...players[index]?.setup, oneControl }),
  );
  for (const member of outdated) expel(draft, member, 'version');
  if (outdated.length > 0) return;

  const terms = {
    id: ++state.lastId,
    race,
    attacks: options.attacks && !race,
    firstTo: match.firstTo ?? options.firstTo,
    ...(oneControl && { oneControl }),
  };
  // One racer's pause would stop everyone, which only people at one machine can agree on.
  match.round = createRound(terms, players, options.pausing && (state.local || !race), now);
  match.players = mapSeveral(players, ({ id, name }) => ({ id, name }));
  clearReadiness(state, match);
  forgetEarlierNews(draft, match);
}

/** What was on show about a match's players, or its seats, has had its time. A result stays for those who play no more. */
function forgetEarlierNews({ state }: Draft, match: MatchState): void {
  const concerns = (id: number): boolean => hasOneMatch(state) || indexIn(match, id) >= 0;
  const matches = plain(state.matches);
  const isLatestOf = (id: number, index: number): boolean =>
    matches.findLastIndex((each) => each.round && indexIn(each, id) >= 0) === index;
  const isSeen = ({ players }: MatchState, index: number): boolean =>
    players.some(({ id }) => !concerns(id) && isLatestOf(id, index) && findMember(state, id));
  state.matches = state.matches.filter((each, index) => !each.over || (each.key !== match.key && isSeen(each, index)));
  const stopped = state.stopped?.players.filter((id) => !concerns(id)) ?? [];
  state.stopped = state.stopped && stopped.length > 0 ? { broken: state.stopped.broken, players: stopped } : null;
  if (state.seriesEnd?.players.some(concerns)) state.seriesEnd = undefined;
  for (const member of state.members) if (indexIn(match, member.id) >= 0) member.watching = undefined;
}
