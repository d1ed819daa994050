import { suitsRelease1 } from '../protocol/game-schemas';
import { REVISION } from '../protocol/limits';
import { MOST_STANDINGS, type OpenMatch, type Room, seatsKey } from '../protocol/room-view';
import { forSeats } from '../protocol/seat';
import { scheduleOf } from './formats/formats';
import { phaseOf, seatsShown } from './phase';
import {
  findMember,
  hasOneMatch,
  indexIn,
  isRunning,
  type MatchState,
  type MemberState,
  matchAt,
  matchOf,
  progressOf,
  type RoomState,
} from './state';

/**
 * The match whose round a member sees: its own while that runs, then one that it has asked for, then its own last
 * result. Where there is only one thing to watch, everyone sees that. Release 1 cannot ask, so it is shown any.
 */
function shownTo(state: RoomState, member: MemberState | undefined): MatchState | undefined {
  // Release 1 cannot parse the endings `time` and `halted`. A player's own speed does not show in a snapshot.
  const played = state.matches.filter(
    ({ round }) => round && (!member?.legacy || suitsRelease1({ ...round.players[0].setup, speed: undefined })),
  );
  const at = (key?: string | null): MatchState | undefined => played.findLast((match) => match.key === key);
  const open = matchOf(state, member?.id ?? null);
  if (isRunning(open)) return open;
  if (member?.screen) return [at(state.featured)].find(isRunning) ?? at(state.spotlight?.key);
  // After a round that got no verdict, an earlier result would hide that news.
  const past = member && state.stopped?.players.includes(member.id) ? [] : played;
  const own = past.findLast((match) => indexIn(match, member?.id ?? null) >= 0);
  if (member?.cpu) return own;
  if (hasOneMatch(state)) return own ?? played.at(-1);
  const followsAny = !member || (member.legacy && !open);
  const running = played.find((match) => isRunning(match) && (match.race || followsAny));
  return at(member?.watching) ?? running ?? own ?? past.findLast(({ race }) => race);
}

function openMatches(state: RoomState): OpenMatch[] {
  const describe = (match: MatchState): OpenMatch => {
    const { key, players, wins, race } = match;
    return { key, players: players.map(({ id }) => id), wins, race, playing: isRunning(match) };
  };
  if (state.lineup.pairs.length === 0) return state.matches.filter(({ over }) => !over).map(describe);
  return state.lineup.pairs.map((players, pair) => {
    const match = matchAt(state, seatsKey(pair));
    return match ? describe(match) : { key: seatsKey(pair), players, wins: [0, 0], race: false, playing: false };
  });
}

/** Gives what each member is told of the room. What they have in common is worked out once. */
export function viewsOf(state: RoomState): (member: number | null) => Room {
  const matches = openMatches(state);
  const common = {
    host: state.host,
    owned: state.key !== null && state.host === state.owner,
    options: state.options,
    locked: state.pin !== null,
    browsers: state.browsers,
    members: state.members
      .filter(({ screen }) => !screen)
      .map(({ id, name, awaySince, longAway, ready, cpu, handicap }) => {
        return { id, name, connected: awaySince === null, longAway, ready, cpu, handicap };
      }),
    queue: state.lineup.queue,
    standings: scheduleOf(state.event)
      .standings.slice(0, MOST_STANDINGS)
      .map(({ id, name, wins, losses }) => ({ id, name, wins, losses })),
    revision: REVISION,
    id: state.id,
    owner: state.owner,
    progress: progressOf(state),
    startsAt: state.startsAt ?? undefined,
    matches,
    held: state.held,
    featured: state.featured ?? undefined,
  };
  return (id) => {
    const member = findMember(state, id);
    const shown = shownTo(state, member);
    const { stopped, seriesEnd } = state;
    const concerns = (players: number[] = []): boolean => hasOneMatch(state) || id === null || players.includes(id);
    const own = matches.find(({ players }) => id !== null && players.includes(id));
    const seated = own ?? matches.find(({ key }) => key === shown?.key) ?? matches[0];
    const racers = seated?.race ? matchAt(state, seated.key) : undefined;
    const indices = racers ? seatsShown(racers, id) : ([0, 1] as const);
    const aborted = stopped !== null && concerns(stopped.players);
    return {
      ...common,
      seats: forSeats((seat) => seated?.players[indices[seat]] ?? null),
      wins: (isRunning(shown) ? shown : seated)?.wins ?? [0, 0],
      phase: shown?.round ? phaseOf(shown.round, id) : { kind: 'lobby', aborted, broken: aborted && stopped.broken },
      shown: shown?.key,
      watching: member?.watching,
      seriesEnd:
        seriesEnd && concerns(seriesEnd.players) ? { gone: seriesEnd.gone, winner: seriesEnd.winner } : undefined,
    };
  };
}
