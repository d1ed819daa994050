import { withoutFriendlies } from '../model/match';
import { stationOfGuest } from '../model/person';
import { mapSeveral } from '../model/seat';
import { isWindowKey } from '../model/window';
import type { HostMessageOf } from '../protocol/messages';
import { indexIn, isOver, type Member, type Room, type Round } from '../protocol/view';
import type { SavedMember } from '../saved/saved-room';
import { claimableBy } from './claims';
import { freeForFriendlies } from './friendlies';
import { actsAsHost } from './host-role';
import {
  findMember,
  hasOneMatch,
  presenceOf,
  progressOf,
  type RoomState,
  type RoundState,
  runningRounds,
} from './state';
import { waitingForTurn } from './turns';

/**
 * The round that a member sees: its own while that runs, then one that it has asked for, then its own last result.
 * Where there is only one thing to watch, everyone sees that.
 */
function shownTo(state: RoomState, member: SavedMember | undefined): RoundState | undefined {
  const { rounds, stopped, spotlight } = state.live;
  const at = (key?: string | null): RoundState | undefined => rounds.findLast(({ match }) => match === key);
  const featured = at(state.saved.featured);
  if (member?.kind === 'screen') return featured && !isOver(featured) ? featured : at(spotlight?.key);
  const latest = rounds.findLast((round) => indexIn(round, member?.id ?? null) >= 0);
  if (latest && !isOver(latest)) return latest;
  // After a round that got no verdict, an earlier result would hide that news.
  const wasStopped = member && stopped?.players.includes(member.id);
  const own = wasStopped ? undefined : latest;
  if (member?.kind === 'cpu') return own;
  if (hasOneMatch(state)) return own ?? rounds.at(-1);
  const asked = member && at(presenceOf(state, member).watching);
  const isForAll = ({ race, match }: RoundState): boolean => race && !isWindowKey(match);
  const running = runningRounds(state).find((round) => isForAll(round) || !member);
  return asked ?? running ?? own ?? rounds.findLast((round) => isForAll(round) && !wasStopped);
}

/** The rounds for a screen that shows so many matches, with the host's pick first. */
function galleryOf({ saved, live }: RoomState, matches: number): RoundState[] {
  const featured = live.rounds.filter((round) => round.match === saved.featured && !round.race && !isOver(round));
  const chosen = live.gallery.flatMap((key) => live.rounds.findLast(({ match }) => match === key) ?? []);
  return [...new Set([...featured, ...chosen])].slice(0, matches);
}

function viewOfRound({ players, since: _, stops: __, ...round }: RoundState): Round {
  const told = mapSeveral(players, ({ stood: _stood, detail: _detail, recording: _recording, ...player }) => player);
  return { ...round, players: told };
}

function viewOfMember(state: RoomState, member: SavedMember): Member {
  const { members, departed } = state.saved;
  const { id, name, kind, handicap, par, look, listed, arriving } = member;
  const { awaySince, longAway, ready, claim } = presenceOf(state, member);
  const first =
    kind === 'person' ? members.find((each) => each.kind === kind && each.device === member.device) : member;
  const claimed = claim === null ? undefined : [...members, ...departed].find((each) => each.id === claim);
  return {
    ...{
      id,
      name,
      connected: awaySince === null,
      longAway,
      ready,
      cpu: kind === 'cpu',
      handicap,
      par,
      look,
      listed,
      arriving,
    },
    device: member.device === null ? null : (first?.id ?? id),
    claim: claimed ? { id: claimed.id, name: claimed.name } : null,
  };
}

/** Gives what each member is told of the room. What they have in common is worked out once. */
export function viewsOf(
  state: RoomState,
  { addresses, unsaved }: Pick<Room, 'addresses' | 'unsaved'> = { addresses: [], unsaved: false },
): (member: number | null, matches?: number) => Room {
  const { id, host, standIn, owner, options, pin, browsers, queue, startsAt, matches, held, featured } = state.saved;
  const { stopped, seriesEnd, publicUrl } = state.live;
  const members = state.saved.members.filter(({ kind }) => kind !== 'screen').map((each) => viewOfMember(state, each));
  const common = {
    ...{
      id,
      host,
      standIn,
      owner,
      options,
      locked: pin !== null,
      browsers,
      publicUrl,
      members,
      queue,
      stations: state.saved.stations,
    },
    ...{ progress: progressOf(state), turns: waitingForTurn(state), startsAt, matches, held, featured, unsaved },
    freeForFriendlies: freeForFriendlies(state),
  };
  return (viewer, wanted = 1) => {
    const member = findMember(state, viewer);
    const [round = shownTo(state, member), ...others] =
      member?.kind === 'screen' && wanted > 1 ? galleryOf(state, wanted) : [];
    const concerns = (players: number[]): boolean => hasOneMatch(state) || viewer === null || players.includes(viewer);
    return {
      ...common,
      // An audience sees only the event.
      matches: member?.kind === 'screen' ? withoutFriendlies(matches) : matches,
      round: round ? viewOfRound(round) : null,
      others: others.map(viewOfRound),
      watching: member ? presenceOf(state, member).watching : null,
      stopped: !round && stopped && concerns(stopped.players) ? stopped.cause : null,
      seriesEnd: seriesEnd && concerns(seriesEnd.players) ? seriesEnd.news : null,
      claimable: member ? claimableBy(state, member).map(({ id, name }) => ({ id, name })) : [],
      controls: member && stationOfGuest(state.saved, member.id) ? member.controls : null,
      pin: actsAsHost(state, member?.id) ? pin : null,
      addresses: member?.kind === 'screen' ? addresses : [],
    };
  };
}

/** How these rounds of two ended. A round that is over and has no verdict was aborted, or broken by a restart. */
export function verdictsOn(state: RoomState, rounds: readonly number[]): HostMessageOf<'verdicts'> {
  const verdicts = state.saved.verdicts.filter(({ round }) => rounds.includes(round));
  const known = [...verdicts.map(({ round }) => round), ...runningRounds(state).map(({ id }) => id)];
  const voided = rounds.filter((round) => round > state.saved.verdictsAfter && !known.includes(round));
  return { type: 'verdicts', verdicts, voided };
}
