import { nextSeed, type Setup, seedAt } from '@longbar/engine';
import { winsNeeded } from '../formats/corrections';
import { levelPickOf } from '../formats/level-pick';
import type { Handicap } from '../model/handicap';
import { LIMITS, WAITS } from '../model/limits';
import { hasFreeSeat, isFriendly, isHeld, type Match } from '../model/match';
import { type Options, setupFor } from '../model/options';
import { partyHandicap } from '../model/party';
import { mapSeveral, type Several } from '../model/seat';
import { isWindowKey } from '../model/window';
import { indexIn, isOver } from '../protocol/view';
import type { SavedMember } from '../saved/saved-room';
import { countdownFor } from './round';
import {
  clearReadiness,
  type Draft,
  deviceOf,
  eventOf,
  hasOneMatch,
  isPresent,
  type PlayerState,
  plain,
  presenceOf,
  progressOf,
  type RoundState,
} from './state';
import { hasItsDevices } from './stations';

function membersOf({ saved }: Draft, { players }: Match): SavedMember[] {
  const members = plain(saved.members);
  return plain(players).flatMap((id) => members.find((member) => member.id === id) ?? []);
}

/** A race does not wait for a racer who has long been away. */
export function startReadyMatches(draft: Draft): void {
  const { saved, live, now } = draft;
  for (const match of saved.matches.filter((each) => !each.playing && !hasFreeSeat(each))) {
    if (isWindowKey(match.key)) startAttempt(draft, match);
    if (isWindowKey(match.key) || isHeld(saved, match.key)) continue;
    const members = membersOf(draft, match).filter((member) => !(match.race && presenceOf(draft, member).longAway));
    const isResting =
      members.every(({ kind }) => kind === 'cpu') && now - (live.idleSince[match.key] ?? 0) < WAITS.rest;
    if (members.every((member) => presenceOf(draft, member).ready) && !isResting) startRound(draft, match);
  }
}

/** To be ready asks for a game on the room's level. A request that cannot be met now is dropped, to surprise nobody later. */
function startAttempt(draft: Draft, match: Match): void {
  const presence = draft.live.presence[match.players[0] ?? 0];
  if (!presence || (!presence.ready && presence.attempt === null)) return;
  if (!isHeld(draft.saved, match.key)) startRound(draft, match);
  presence.attempt = null;
}

/** A handicap's speed must not make a level that the player has chosen any slower. */
function setupOfAttempt(options: Options, level: number, seed: string, handicap: Handicap): Setup {
  const speed = (handicap.speed ?? 0) > level || level === options.level ? handicap.speed : null;
  return setupFor({ ...options, level }, seed, { ...handicap, level: null, speed });
}

/**
 * A typed seed is the first game's, and moves on with each game that is started: through a series of winner stays, and
 * through a whole tournament. So nobody is dealt pieces that they have played or watched there.
 */
function deal(draft: Draft, match: Match, typed: string): string {
  if (progressOf(draft) === 'open') match.seed = match.seed ? nextSeed(match.seed) : typed;
  else match.seed = Array.from({ length: draft.saved.dealt++ }).reduce<string>((seed) => nextSeed(seed), typed);
  return match.seed;
}

/** A friendly is dealt a random seed, so that it neither shows nor uses up the pieces that a typed one has for the event. */
function optionsFor(draft: Draft, match: Match): Options {
  const options = plain(draft.saved.options);
  if (isFriendly(match.key)) return { ...options, seed: null };
  return { ...options, level: levelPickOf(eventOf(draft), match, options.level)?.level ?? options.level };
}

/** Starts a round with the match's players who are present, if there are enough and their devices are free. */
export function startRound(draft: Draft, match: Match): void {
  const { saved, live, now } = draft;
  const { key, race } = match;
  const options = optionsFor(draft, plain(match));
  const members = membersOf(draft, match).filter(({ id }) => isPresent(draft, id));
  const isAttempt = isWindowKey(key);
  if (
    members.length < (isAttempt ? 1 : 2) ||
    !hasItsDevices(draft, { ...plain(match), players: members.map(({ id }) => id) })
  )
    return;
  // Several games of a window may start on one input, which brings one random number.
  const random = isAttempt ? (draft.random + saved.lastId * Math.SQRT2) % 1 : draft.random;
  const seed = options.seed === null ? seedAt(random) : deal(draft, match, options.seed);
  // One racer's pause would stop everyone, which only people at one machine can agree on.
  const pausesLeft = options.pausing && !isAttempt && (live.local || !race) ? LIMITS.pausesPerGame : 0;
  const pars = eventOf(draft).plan.format === 'party' ? members.map(({ par }) => par) : undefined;
  const players = mapSeveral(members as Several<SavedMember>, (member): PlayerState => {
    const { id, name, person, handicap, par } = member;
    const setup = isAttempt
      ? setupOfAttempt(options, live.presence[id]?.attempt ?? options.level, seed, handicap)
      : setupFor(options, seed, handicap, pars && partyHandicap(par, pars));
    const pace = { behind: false, lost: 0, stood: 0 };
    const unjudged = { forfeit: null, detail: null, recording: 'awaited' } as const;
    return { id, name, person, setup, handicap, pausesLeft, ...pace, ...unjudged };
  });
  const round: RoundState = {
    ...{ id: ++saved.lastId, match: key, race, players, attacks: options.attacks && !race },
    ...{ oneControl: options.oneControl, firstTo: winsNeeded(eventOf(draft), key), wins: [...match.wins] },
    ...{ phase: { kind: 'countdown', count: countdownFor(key) / 1000 }, since: now, stops: [{ from: 0, until: null }] },
  };
  Object.assign(match, { playing: true, players: members.map(({ id }) => id) });
  for (const member of members) presenceOf(draft, member).watching = null;
  // Whoever shares a device with a player says again that it is ready, once this game is over.
  const devices = members.flatMap(({ id }) => deviceOf(draft, id) ?? []);
  const beside = plain(saved.members).filter(
    ({ kind, device }) => kind === 'person' && device && devices.includes(device),
  );
  clearReadiness(draft, [...match.players, ...beside.map(({ id }) => id)]);
  forgetEarlierNews(draft, round);
  live.rounds.push(round);
}

/** Drops what was on show about a new round's players, or their seats. A result stays for those who play no more. */
function forgetEarlierNews(draft: Draft, next: RoundState): void {
  const { live } = draft;
  const concerns = (id: number): boolean => hasOneMatch(draft) || indexIn(next, id) >= 0;
  const rounds = plain(live.rounds);
  const isLatestOf = (id: number, index: number): boolean =>
    rounds.findLastIndex((round) => indexIn(round, id) >= 0) === index;
  const isSeen = ({ players }: RoundState, index: number): boolean =>
    players.some(({ id }) => !concerns(id) && isLatestOf(id, index) && live.presence[id]);
  live.rounds = live.rounds.filter(
    (each, index) => !isOver(each) || (each.match !== next.match && isSeen(each, index)),
  );
  const stopped = live.stopped?.players.filter((id) => !concerns(id)) ?? [];
  live.stopped = live.stopped && stopped.length > 0 ? { cause: live.stopped.cause, players: stopped } : null;
  if (live.seriesEnd?.players.some(concerns)) live.seriesEnd = null;
}
