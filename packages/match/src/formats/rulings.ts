// The room carries a ruling out and a screen previews it with the same function, so the two cannot differ.
import type { Entrant, EventMark, RoomEvent, StandIn } from '../model/event';
import { type Match, matchAt, matchOf, withoutFriendlies } from '../model/match';
import type { Ruling, RulingFault } from '../model/ruling';
import { withoutLastRuling, withPlaces } from './corrections';
import { type Difference, differenceOf, notDueIn, resultsOnlyIn } from './difference';
import { withLatecomer, withSeed, withWithdrawal } from './entries';
import { activeEntrants } from './fixture';
import { scheduleOf } from './formats';
import { withSuspended } from './result-log';
import { withSeeds, withStrike, withTimeUp } from './window-rulings';

/** What a ruling needs to know of the room. The saved room and the view both have it. */
interface RoomFacts {
  matches: readonly Match[];
  members: readonly Entrant[];
  standIn: StandIn | null;
}

function changed(event: RoomEvent, { matches, members }: RoomFacts, ruling: Ruling): RoomEvent | null {
  switch (ruling.type) {
    case 'result':
      return withPlaces(
        event,
        ruling.match,
        ruling.places,
        matchAt({ matches: withoutFriendlies(matches) }, ruling.match),
      );
    case 'undo':
      return withoutLastRuling(event, ruling.match);
    case 'order':
      return withSeed(event, ruling.member, ruling.to, matches);
    case 'enter': {
      const member = members.find(({ id }) => id === ruling.member);
      if (!member) return null;
      if (activeEntrants(event).includes(member.id) === ruling.entered) return event;
      if (ruling.entered) return withLatecomer(event, member, matches);
      return matchOf({ matches }, member.id)?.playing ? null : withWithdrawal(event, member.id, matches);
    }
    case 'window':
      return withTimeUp(event);
    case 'strike':
      return withStrike(event, ruling, matches);
    case 'seeds':
      return withSeeds(event, ruling.cut);
    case 'event':
      if (ruling.action !== 'end') return event;
      return scheduleOf(event).standings.length > 0 ? { ...event, ended: true } : null;
    default:
      return event;
  }
}

/** Whether a result that stood at the mark, and still does, would change; or a ruling from before the mark be undone. */
function reachesBack(mark: EventMark, before: RoomEvent, after: RoomEvent): boolean {
  if (mark.id !== before.id) return false;
  if (before.attempts.slice(0, mark.attempts).some((attempt, index) => attempt !== after.attempts[index])) return true;
  const [duels, races] = [before.duels.slice(0, mark.duels), before.races.slice(0, mark.races)];
  if (duels.at(-1) !== after.duels[mark.duels - 1] || races.at(-1) !== after.races[mark.races - 1]) return true;
  const newer = resultsOnlyIn(before, {
    ...before,
    duels,
    races,
    withdrawn: before.withdrawn.slice(0, mark.withdrawn),
  });
  return resultsOnlyIn(before, after).some((fixture) => !newer.includes(fixture));
}

/** The event once a ruling has been carried out, or why that cannot be. */
export function eventAfter(event: RoomEvent, room: RoomFacts, ruling: Ruling): RoomEvent | RulingFault {
  const after = changed(event, room, ruling);
  if (!after) return 'unfit';
  // To be taken out is the same as to leave, which an entrant can always do.
  const isLeaving = ruling.type === 'enter' && !ruling.entered;
  if (room.standIn && !isLeaving && reachesBack(room.standIn.before, event, after)) return 'too-old';
  return withSuspended(after, notDueIn(after, room.matches));
}

export interface Preview extends Difference {
  after: RoomEvent;
}

export function previewOf(event: RoomEvent, room: RoomFacts, ruling: Ruling): Preview | RulingFault {
  const after = eventAfter(event, room, ruling);
  if (typeof after === 'string') return after;
  const difference = differenceOf(event, after, room.matches);
  if (ruling.type !== 'pair') return { ...difference, after };
  const calledOff = room.matches.filter(({ players }) => ruling.players.some((id) => players.includes(id)));
  return { ...difference, calledOff, after };
}
