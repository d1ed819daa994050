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

  /**
   * Shows each game as its own client has it, if that is one of `local`, and else as it was relayed. New totals
   * are slow to paint, and wait for a later call unless `claimTime` allows them. No piece moves while they change.
   */
  publish(local: readonly RoomClient[] = [], claimTime: () => boolean = () => true): void {
    function show(feed: WritableAtom<Snapshot>, snapshot: Snapshot = feed.get()): void {
      const { score, lines } = feed.get();
      if ((snapshot.score === score && snapshot.lines === lines) || claimTime()) feed.set(snapshot);
    }
    const { shown, others, scores, secondsLeft } = this.client();
    this.secondsLeft.set(secondsLeft);
    if (scores !== this.scores.get() && claimTime()) this.scores.set(scores);
    for (const other of others)
      for (const [index, feed] of this.of(other).entries()) show(feed, other.snapshots[index]);
    if (!shown) return;
    const snapshots: (Snapshot | undefined)[] = [...shown.snapshots];
    for (const { shown: theirs } of local)
      if (theirs?.own && theirs.round.id === shown.round.id) snapshots[theirs.own.index] = theirs.ownSnapshot;
    for (const [index, feed] of this.of(shown).entries()) show(feed, snapshots[index]);
  }
}
