import {
  type Attempt,
  attemptsOf,
  findSeat,
  gameId,
  hasResults,
  type KeptGame,
  type Membership,
  type Replay,
  type RoomClient,
  type RoomEvent,
  rankWindow,
  scheduleOf,
} from '@longbar/match';
import { idOfGame, LATEST_KEPT } from '../../storage/replay-index';
import type { Services } from '../../ui/services';

/** Games asked for at each tick, so that a long backlog does not break the limit on messages. */
const ASKED_AT_ONCE = 4;
/** In milliseconds, for the same reason. */
const BORROWING_GAP = 10;

function isOrganiser({ id, room }: Membership): boolean {
  return id === room.host || id === room.owner;
}

function isWinnerStays({ plan }: RoomEvent): boolean {
  return plan.format === 'winner-stays';
}

/** A window can have thousands of games, and the room keeps them all. */
function bestAttemptsOf(event: RoomEvent, id: number): Attempt[] {
  return attemptsOf(event, id)
    .sort((a, b) => b.result.score - a.result.score)
    .slice(0, 3);
}

/** The oldest first. Of winner stays, only as many as the list of replays would keep. */
function gamesOf(event: RoomEvent): KeptGame[] {
  const games = [
    ...event.races.flatMap(({ round, finishers }) =>
      finishers.flatMap(({ id, result }) => (result ? { round, racer: id } : [])),
    ),
    ...rankWindow(event).flatMap(({ id }) => bestAttemptsOf(event, id).map(({ round }) => ({ round, racer: id }))),
    ...[...event.duels, ...event.suspended].flatMap(({ rounds }) => rounds.map((round) => ({ round }))),
  ];
  return isWinnerStays(event) ? games.slice(-LATEST_KEPT) : games;
}

/** A game's replay from the room, which stays out of the list of replays. Any number may be asked for, one after another. */
export async function borrowReplay(client: RoomClient, game: KeptGame): Promise<Replay | null> {
  await new Promise((resolve) => setTimeout(resolve, BORROWING_GAP));
  return client.fetchReplay(game);
}

/** Puts a room's events into the records, and the organiser's replays into the list of replays. */
export class EventRecorder {
  private seen: Membership | null = null;
  /** The games that were asked for on the present link, and those that are yet to be. */
  private readonly asked = new Set<string>();
  private wanted: KeptGame[] = [];

  /** A room that `isLocal` is Versus, where only a race is an event, and no replay is marked to keep. */
  constructor(
    private readonly services: Pick<Services, 'events' | 'replays'>,
    private readonly client: RoomClient,
    private readonly isLocal = false,
  ) {
    client.subscribe(() => {
      const { membership, status } = client;
      if (status.kind === 'present' && membership) this.follow(membership);
      else this.asked.clear();
    });
  }

  /** Due every `CLIENT_TICK`. */
  tick(): void {
    if (this.client.status.kind !== 'present') return;
    for (const game of this.wanted.splice(-ASKED_AT_ONCE)) {
      this.asked.add(JSON.stringify(game));
      void this.collect(game);
    }
  }

  /** The organiser is leaving, and a table of winner stays would go with the room. Two players have theirs under Opponents. */
  close(): void {
    const { seen } = this;
    const isTable = seen && isWinnerStays(seen.event) && scheduleOf(seen.event).standings.length > 2;
    if (isTable && isOrganiser(seen)) this.record(seen.room.id, { ...seen.event, ended: true }, true);
  }

  /** A game's replay, from the list of replays or else from the room. One from the room is added to the list. */
  readonly replayOf = async (game: KeptGame): Promise<Replay | null> => {
    const known = this.idInList(game);
    return known ? this.services.replays.load(known) : this.fetch(game, false);
  };

  private follow(membership: Membership): void {
    const { room, event } = membership;
    const before = this.seen;
    this.seen = membership;
    if (this.isLocal && isWinnerStays(event)) return;
    const hasChanged =
      event !== before?.event || room.progress !== before.room.progress || room.host !== before.room.host;
    if (!hasChanged && this.asked.size > 0) return;
    this.wanted = isOrganiser(membership) ? gamesOf(event).filter((game) => !this.asked.has(JSON.stringify(game))) : [];
    if (!hasChanged) return;
    // Another format takes the place of a table of winner stays.
    if (before && before.event.id !== event.id && isWinnerStays(before.event))
      this.record(room.id, { ...before.event, ended: true }, true);
    const shown = room.progress === 'gathering' ? { ...event, ended: true } : event;
    this.record(room.id, shown, scheduleOf(shown).finished || (isOrganiser(membership) && !isWinnerStays(event)));
  }

  /** An event that is in the records already is kept up to date, as after a correction. */
  private record(room: string, event: RoomEvent, isDue: boolean): void {
    const { events } = this.services;
    const isIt = (past: (typeof events.value.events)[number]): boolean =>
      past.room === room && past.event.id === event.id;
    const earlier = events.value.events.find(isIt);
    const isWorthKeeping = hasResults(event) || scheduleOf(event).winners.length > 0;
    if (!earlier && !(isDue && isWorthKeeping)) return;
    const entry = { room, date: earlier?.date ?? new Date().toISOString(), event };
    events.update((file) => ({ events: [entry, ...file.events.filter((past) => !isIt(past))] }));
  }

  private idInList(game: KeptGame): string | undefined {
    return idOfGame(this.services.replays.ids, this.seen?.room.id ?? '', game);
  }

  /** A tournament's replays are marked to keep. */
  private async collect(game: KeptGame): Promise<void> {
    const { replays } = this.services;
    const kept = !this.isLocal && this.seen !== null && !isWinnerStays(this.seen.event);
    const known = this.idInList(game);
    if (!known) await this.fetch(game, kept);
    else if (kept && !replays.index.value.replays.some((entry) => entry.id === known && entry.kept))
      await replays.flush().then(() => replays.keep(known, true));
  }

  private async fetch(game: KeptGame, kept: boolean): Promise<Replay | null> {
    const replay = await this.client.fetchReplay(game);
    const { id, room } = this.seen ?? {};
    if (!replay || !room) return null;
    // The room has written its owner's games into the same folder, under these ids.
    const seat = findSeat((each) => this.playersOf(game)?.[each] === id);
    const part = game.racer === undefined ? (seat ?? 'match') : (`racer${game.racer}` as const);
    void this.services.replays.save(this.idInList(game) ?? gameId(room.id, game.round, part), replay, kept);
    return replay;
  }

  private playersOf({ round }: KeptGame): number[] | undefined {
    const { duels = [], suspended = [] } = this.seen?.event ?? {};
    return [...duels, ...suspended].find(({ rounds }) => rounds.includes(round))?.players;
  }
}
