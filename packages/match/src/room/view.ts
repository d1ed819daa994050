import { REVISION } from '../protocol/limits';
import type { Room } from '../protocol/room-view';
import { standingsOf } from './formats/winner-stays';
import { matchOf, type RoomState, seatIn } from './state';

/** What a member is told of the room. `wins` and `phase` are those of its own match, or else of the latest. */
export function viewOf(state: RoomState, member: number | null): Room {
  const played = state.matches.filter(({ round }) => round);
  const shown = played.findLast((match) => seatIn(match, member) !== null) ?? played.at(-1);
  return {
    host: state.host,
    owned: state.key !== null && state.host === state.owner,
    options: state.options,
    locked: state.pin !== null,
    browsers: state.browsers,
    members: state.members.map(({ id, name, awaySince, longAway, ready, cpu }) => ({
      id,
      name,
      connected: awaySince === null,
      longAway,
      ready,
      cpu,
    })),
    ...state.lineup,
    wins: (matchOf(state, member) ?? state.matches.findLast(({ over }) => !over))?.wins ?? [0, 0],
    standings: standingsOf(state.results),
    phase: shown?.round?.phase ?? {
      kind: 'lobby',
      aborted: state.stopped !== null,
      broken: state.stopped === 'broken',
    },
    revision: REVISION,
    id: state.id,
    owner: state.owner,
    seriesEnd: state.seriesEnd,
  };
}
