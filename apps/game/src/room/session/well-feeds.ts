import type { Snapshot } from '@longbar/engine';
import { type ClientRound, forSeats, type LiveScore, type Pair, type RoomClient, SEATS } from '@longbar/match';
import { atom, type WritableAtom } from 'nanostores';

interface RoundFeeds {
  seats: Pair<WritableAtom<Snapshot>>;
  /** In the order of the round's `racers`. */
  racers: WritableAtom<Snapshot>[];
}

/** What the wells and the live scores of one client's room show. */
export class WellFeeds {
  readonly scores = atom<LiveScore[]>([]);
  private readonly feeds = new WeakMap<ClientRound, RoundFeeds>();

  constructor(private readonly client: RoomClient) {}

  of(round: ClientRound): RoundFeeds {
    const feeds = this.feeds.get(round) ?? {
      seats: forSeats((seat) => atom(round.snapshots[seat])),
      racers: round.wells.map((snapshot) => atom(snapshot)),
    };
    this.feeds.set(round, feeds);
    return feeds;
  }

  /** Shows each game as its own client has it, if that is one of `local`, and else as it was relayed. */
  publish(local: readonly RoomClient[] = []): void {
    const { shown, scores } = this.client;
    this.scores.set(scores);
    if (!shown) return;
    const playedHere = new Map<number, Snapshot>();
    for (const { shown: theirs, membership } of local) {
      if (membership && theirs?.own && theirs.round.id === shown.round.id)
        playedHere.set(membership.id, theirs.snapshots[theirs.own.seat]);
    }
    const { seats, racers } = this.of(shown);
    for (const seat of SEATS) seats[seat].set(playedHere.get(shown.round.players[seat].id) ?? shown.snapshots[seat]);
    shown.round.racers?.forEach(({ id }, index) => {
      racers[index]?.set(playedHere.get(id) ?? (shown.wells[index] as Snapshot));
    });
  }
}
