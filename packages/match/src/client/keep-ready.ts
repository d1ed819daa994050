import { matchOf } from '../model/match';
import { memberOf } from '../protocol/view';
import type { RoomClient } from './room-client';

/** Keeps a CPU, or a second person at one machine, ready for each game. A CPU that has lost its seat queues again. */
export function keepReady(client: RoomClient): void {
  // Each change of a full room would otherwise be answered, until the room has heard the first answer.
  let said = '';
  client.subscribe(() => {
    const { id, room } = client.membership ?? {};
    const member = id && room ? memberOf(room, id) : null;
    if (client.status.kind !== 'present' || !room || !member) {
      said = '';
      return;
    }
    const match = matchOf(room, member.id);
    const wantsSeat = !match && member.cpu && room.progress === 'open' && !room.queue.includes(member.id);
    const isAwaited = match && !match.playing && !member.ready;
    const news = wantsSeat
      ? 'seat'
      : isAwaited
        ? JSON.stringify([match.key, match.players, match.rounds, room.options, room.locked])
        : '';
    if (news && news !== said) client.send(wantsSeat ? { type: 'seat', wanted: true } : { type: 'ready', ready: true });
    said = news;
  });
}
