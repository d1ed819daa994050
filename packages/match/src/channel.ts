import { LIMITS, WAITS } from './limits';
import type { Link } from './link';
import type { Ack, ClientMessage, HostMessage } from './messages';
import type { Seat } from './seat';

const SNAPSHOTS_PER_ACK = 10;
/** The milliseconds over which a sender's rate is counted. */
const BEAT = 250;

/**
 * One end of a link, with the pacing of snapshots. A socket's own buffer cannot tell a stalled reader from
 * a quick one, as the kernel queues hundreds of messages first. So the reader acknowledges what it gets,
 * and a sender that is too far ahead holds only the newest snapshot of each seat.
 */
export class Channel {
  heardAt: number;
  private spokeAt: number;
  private sent = 0;
  private acknowledged = 0;
  private received = 0;
  private beat = { since: Number.NEGATIVE_INFINITY, sent: 0 };
  private readonly held = new Map<Seat, string>();

  constructor(
    readonly link: Link,
    private readonly now: () => number,
    private readonly snapshotsPerSecond = Number.POSITIVE_INFINITY,
  ) {
    this.heardAt = now();
    this.spokeAt = now();
  }

  send(message: ClientMessage | HostMessage): void {
    this.link.send(JSON.stringify(message));
  }

  sendSnapshot(seat: Seat, text: string): void {
    this.held.set(seat, text);
    this.release();
  }

  /** To be told of every message that arrives. */
  heard(message: ClientMessage | HostMessage): void {
    this.heardAt = this.now();
    if (message.type === 'ack') {
      this.acknowledged = Math.min(this.sent, Math.max(this.acknowledged, message.received));
      this.release();
    } else if (message.type === 'snapshot' && ++this.received % SNAPSHOTS_PER_ACK === 0) {
      this.acknowledge();
    }
  }

  tick(): void {
    this.release();
    if (this.now() - this.spokeAt >= WAITS.heartbeat) this.acknowledge();
  }

  private acknowledge(): void {
    this.spokeAt = this.now();
    this.send({ type: 'ack', received: this.received } satisfies Ack);
  }

  private release(): void {
    for (const [seat, text] of this.held) {
      if (this.sent - this.acknowledged >= LIMITS.unacknowledged) return;
      if (this.now() - this.beat.since >= BEAT) this.beat = { since: this.now(), sent: 0 };
      if (this.beat.sent >= (this.snapshotsPerSecond * BEAT) / 1000) return;
      this.beat.sent += 1;
      this.held.delete(seat);
      this.sent += 1;
      this.link.send(text);
    }
  }
}
