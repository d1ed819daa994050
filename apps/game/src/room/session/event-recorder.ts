import { type HostMessageOf, type RoomClient, type RoomEvent, scheduleOf } from '@longbar/match';
import { roundPrefix } from '../../storage/events';
import type { Services } from '../../ui/services';
import { gameId } from './unfinished-games';

/** Rounds asked for at each tick, so that a long backlog does not break the limit on messages. */
const ASKED_AT_ONCE = 4;

/** Puts a finished event into the records. For the organiser, it also fetches every replay, as each match ends. */
export class EventRecorder {
  private recorded: RoomEvent | null = null;
  /** The rounds that were asked for on the present link. */
  private readonly asked = new Set<number>();

  constructor(
    private readonly services: Pick<Services, 'events' | 'replays'>,
    private readonly client: RoomClient,
  ) {
    client.on.replay = (message) => this.saveReplay(message);
    client.subscribe(() => {
      const { membership, status } = client;
      if (status.kind !== 'present') this.asked.clear();
      else if (membership && membership.event !== this.recorded) this.record(membership.room.id, membership.event);
    });
  }

  /** Due every `CLIENT_TICK`. */
  tick(): void {
    const { membership, status } = this.client;
    if (status.kind !== 'present' || !membership) return;
    const { id, room, event } = membership;
    if (id === room.host || id === room.owner) this.fetchReplays(event);
  }

  /** A correction can change a finished event, or open it again. */
  private record(room: string, event: RoomEvent): void {
    this.recorded = event;
    const { events } = this.services;
    const isIt = (past: (typeof events.value.events)[number]): boolean =>
      past.room === room && past.event.id === event.id;
    const earlier = events.value.events.find(isIt);
    const { finished } = scheduleOf(event);
    if (!finished && !earlier) return;
    const entries = finished ? [{ room, date: earlier?.date ?? new Date().toISOString(), event }] : [];
    events.update((file) => ({ events: [...entries, ...file.events.filter((past) => !isIt(past))] }));
  }

  private fetchReplays({ duels, races }: RoomEvent): void {
    const rounds = [...duels.flatMap((duel) => duel.rounds), ...races.map(({ round }) => round)];
    for (const round of rounds.filter((each) => !this.asked.has(each)).slice(-ASKED_AT_ONCE)) {
      this.asked.add(round);
      this.client.send({ type: 'replays', round });
    }
  }

  /** A tournament's replays are marked to keep. A match that was played or watched here is saved under its own id already. */
  private saveReplay({ round, racer, players: [first, ...rest], winner }: HostMessageOf<'replay'>): void {
    const { replays } = this.services;
    const { membership } = this.client;
    const room = membership?.room.id;
    if (!room || !first) return;
    const kept = membership?.event.plan.format !== 'winner-stays';
    const id = gameId(room, round, racer === undefined ? 'watched' : `racer${racer}`);
    const known = replays.ids.find((each) =>
      racer === undefined ? each.startsWith(roundPrefix(room, round)) : each === id,
    );
    if (!known)
      void replays.save(id, { date: new Date().toISOString(), kind: 'match', players: [first, ...rest], winner }, kept);
    else if (kept) void replays.flush().then(() => replays.keep(known, true));
  }
}
