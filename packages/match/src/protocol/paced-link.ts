import { LIMITS, WAITS } from '../model/limits';
import type { Link } from './link';
import type { Ack, ClientMessage, HostMessage } from './messages';

const SNAPSHOTS_PER_ACK = 10;
/** The milliseconds over which a sender's rate is counted. */
const RATE_WINDOW = 250;

/**
 * One end of a link, with the pacing of snapshots. A socket's own buffer cannot tell a stalled reader from
 * a quick one, as the kernel queues hundreds of messages first. So the reader acknowledges what it gets,
 * and a sender that is too far ahead holds only the newest snapshot of each well.
 */
export class PacedLink {
  heardAt: number;
  private spokeAt: number;
  private acknowledged = 0;
  private received = 0;
  /** When each snapshot that is not yet acknowledged was sent, the oldest first. */
  private readonly sentAt: number[] = [];
  private roundTrip = 0;
  private window = { since: Number.NEGATIVE_INFINITY, sent: 0 };
  private readonly held = new Map<number, string>();

  constructor(
    private readonly link: Link,
    protected readonly now: () => number,
    private readonly snapshotsPerSecond = Number.POSITIVE_INFINITY,
  ) {
    this.heardAt = now();
    this.spokeAt = now();
  }

  /** How long a message may now take to get there and back. A reader may sit on a snapshot until its next heartbeat. */
  get delay(): number {
    return Math.max(this.roundTrip, this.now() - (this.sentAt[0] ?? this.now()) - WAITS.heartbeat);
  }

  /** Whether all that was sent has been acknowledged. */
  get isIdle(): boolean {
    return this.sentAt.length === 0;
  }

  send(message: ClientMessage | HostMessage): void {
    this.link.send(JSON.stringify(message));
  }

  /** For a message that many links get, and that is turned into JSON once. */
  sendText(text: string): void {
    this.link.send(text);
  }

  sendSnapshot(well: number, text: string): void {
    this.held.set(well, text);
    this.release();
  }

  close(): void {
    this.link.close();
  }

  /** To be told of every message that arrives. */
  heard(message: ClientMessage | HostMessage): void {
    this.heardAt = this.now();
    if (message.type === 'ack') {
      const times = this.sentAt.splice(0, Math.max(0, message.received - this.acknowledged));
      this.acknowledged += times.length;
      if (times.length > 0) this.roundTrip = this.now() - Math.max(...times);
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
    for (const [well, text] of this.held) {
      if (this.sentAt.length >= LIMITS.unacknowledged) return;
      if (this.now() - this.window.since >= RATE_WINDOW) this.window = { since: this.now(), sent: 0 };
      if (this.window.sent >= (this.snapshotsPerSecond * RATE_WINDOW) / 1000) return;
      this.window.sent += 1;
      this.held.delete(well);
      this.sentAt.push(this.now());
      this.link.send(text);
    }
  }
}
