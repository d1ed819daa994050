import { LIMITS, WAITS } from './limits';
import type { Link } from './link';
import type { Ack, ClientMessage, HostMessage } from './messages';
import type { Seat } from './seat';

const SNAPSHOTS_PER_ACK = 10;
/** The milliseconds over which a sender's rate is counted. */
const RATE_WINDOW = 250;

/**
 * One end of a link, with the pacing of snapshots. A socket's own buffer cannot tell a stalled reader from
 * a quick one, as the kernel queues hundreds of messages first. So the reader acknowledges what it gets,
 * and a sender that is too far ahead holds only the newest snapshot of each seat.
 */
export class PacedLink {
  heardAt: number;
  private spokeAt: number;
  private sent = 0;
  private acknowledged = 0;
  private received = 0;
  private window = { since: Number.NEGATIVE_INFINITY, sent: 0 };
  private readonly held = new Map<Seat, string>();

  constructor(
    private readonly link: Link,
    protected readonly now: () => number,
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

  close(): void {
    this.link.close();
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
      if (this.now() - this.window.since >= RATE_WINDOW) this.window = { since: this.now(), sent: 0 };
      if (this.window.sent >= (this.snapshotsPerSecond * RATE_WINDOW) / 1000) return;
      this.window.sent += 1;
      this.held.delete(seat);
      this.sent += 1;
      this.link.send(text);
    }
  }
}
