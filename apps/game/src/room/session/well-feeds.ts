import type { Snapshot } from '@longbar/engine';
import { type ClientRound, type LiveScore, mapSeveral, type RoomClient, type Several } from '@longbar/match';
import { atom, type WritableAtom } from 'nanostores';

/** What the wells and the live scores of one client's room show. */
export class WellFeeds {
  readonly scores = atom<LiveScore[]>([]);
  /** The clock of an open qualifying window. */
  readonly secondsLeft = atom<number | null>(null);
  private readonly feeds = new WeakMap<ClientRound, Several<WritableAtom<Snapshot>>>();

  constructor(private readonly client: () => RoomClient) {}

  /** In the order of the round's players. */
  of(round: ClientRound): Several<WritableAtom<Snapshot>> {
    const feeds = this.feeds.get(round) ?? mapSeveral(round.snapshots, (snapshot) => atom(snapshot));
    this.feeds.set(round, feeds);
    return feeds;
  }

  /** Shows each game as its own client has it, if that is one of `local`, and else as it was relayed. */
  publish(local: readonly RoomClient[] = []): void {
    const { shown, others, scores, secondsLeft } = this.client();
    this.secondsLeft.set(secondsLeft);
    this.scores.set(scores);
    for (const other of others)
      for (const [index, feed] of this.of(other).entries()) feed.set(other.snapshots[index] ?? feed.get());
    if (!shown) return;
    const snapshots: (Snapshot | undefined)[] = [...shown.snapshots];
    for (const { shown: theirs } of local)
      if (theirs?.own && theirs.round.id === shown.round.id) snapshots[theirs.own.index] = theirs.ownSnapshot;
    for (const [index, feed] of this.of(shown).entries()) feed.set(snapshots[index] ?? feed.get());
  }
}
