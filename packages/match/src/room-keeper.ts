import { Channel } from './channel';
import { check, type Finding } from './check';
import { LIMITS, PROTOCOL, WAITS } from './limits';
import type { Link } from './link';
import { clientMessageSchema, greetingSchema, parseJson, type Refusal } from './messages';
import { type RefereeEvent, referee } from './referee/referee';
import { createReferee, type Output, type RefereeState, type RoomTerms } from './referee/state';
import type { Room } from './room';
import type { Seat } from './seat';

/** The clock and the chance that this package may not read for itself. */
export interface Surroundings {
  /** Milliseconds that never run backwards. */
  now(): number;
  /** From 0 up to 1. */
  random(): number;
  secret(): string;
}

/** How the owner of a link reports on it. */
export interface Guest {
  received(text: string): void;
  breached(reason: Refusal): void;
  closed(): void;
}

interface Line {
  channel: Channel;
  address: string;
  inBrowser: boolean;
  openedAt: number;
  greeted: boolean;
  /** How many more messages it may send at once. */
  allowance: number;
}

/** How often `tick` is due, in milliseconds. */
export const KEEPER_TICK = 25;

/** Stands between links and the referee: it parses, paces and polices them, and runs the referee's checks. */
export class RoomKeeper {
  private state: RefereeState;
  private readonly lines = new Map<number, Line>();
  private lastConnection = 0;
  private checks: { round: number; seat: Seat; work: Generator<void, Finding> }[] = [];

  constructor(
    terms: RoomTerms,
    private readonly surroundings: Surroundings,
  ) {
    this.state = createReferee(surroundings.secret(), terms);
  }

  /** The same object for as long as nothing in it changes. */
  get room(): Room {
    return this.state.room;
  }

  accept(link: Link, address: string, inBrowser = false): Guest {
    const now = this.surroundings.now();
    const connection = ++this.lastConnection;
    const channel = new Channel(link, () => this.surroundings.now());
    this.lines.set(connection, {
      channel,
      address,
      inBrowser,
      openedAt: now,
      greeted: false,
      allowance: LIMITS.messagesPerSecond,
    });
    if (this.lines.size > LIMITS.connections) this.breach(this.longestSilent() ?? connection, 'full');
    return {
      received: (text) => this.receive(connection, text),
      breached: (reason) => this.breach(connection, reason),
      closed: () => this.drop(connection),
    };
  }

  tick(): void {
    const now = this.surroundings.now();
    for (const [connection, { channel, greeted, openedAt }] of this.lines) {
      if (!greeted) {
        if (now - openedAt >= WAITS.hello) this.breach(connection, 'no-hello');
      } else if (now - channel.heardAt >= WAITS.forfeit) {
        channel.link.close();
        this.drop(connection);
      } else {
        channel.tick();
      }
    }
    // A slice of each check at a time, so that relaying never waits for one.
    for (const job of this.checks) {
      const slice = job.work.next();
      if (!slice.done) continue;
      this.checks = this.checks.filter((other) => other !== job);
      this.rule({ type: 'checked', round: job.round, seat: job.seat, finding: slice.value });
    }
    this.rule({ type: 'time' });
  }

  close(): void {
    this.rule({ type: 'close' });
    for (const connection of this.lines.keys()) this.breach(connection, 'closed');
  }

  /** It is the one to go when there are too many, so that idle links cannot keep a player from reconnecting. */
  private longestSilent(): number | undefined {
    return [...this.lines].find(([, { greeted }]) => !greeted)?.[0];
  }

  private receive(connection: number, text: string): void {
    const line = this.lines.get(connection);
    if (!line) return;
    const now = this.surroundings.now();
    const json = parseJson(text);
    const greeting = line.greeted ? undefined : greetingSchema.safeParse(json).data;
    const message = clientMessageSchema.safeParse(json).data;
    if (!spend(line, now)) {
      this.breach(connection, 'too-fast');
    } else if (greeting && greeting.protocol !== PROTOCOL) {
      line.channel.send({ type: 'refused', reason: 'version', protocol: PROTOCOL });
      this.carryOut({ type: 'close', connection });
    } else if (!message || (message.type === 'hello') === line.greeted) {
      this.breach(connection, 'malformed');
    } else {
      line.greeted = true;
      line.channel.heard(message);
      if (message.type === 'hello') {
        this.rule({
          type: 'hello',
          connection,
          address: line.address,
          inBrowser: line.inBrowser,
          secret: this.surroundings.secret(),
          hello: message,
        });
      } else if (message.type !== 'ack') {
        this.rule({ type: 'message', connection, message });
      }
    }
  }

  private breach(connection: number, reason: Refusal): void {
    this.rule({ type: 'breach', connection, reason });
  }

  private drop(connection: number): void {
    const since = this.lines.get(connection)?.channel.heardAt;
    this.lines.delete(connection);
    if (since !== undefined) this.rule({ type: 'drop', connection, since });
  }

  private rule(event: RefereeEvent): void {
    const { state, outputs } = referee(this.state, event, {
      now: this.surroundings.now(),
      random: this.surroundings.random(),
    });
    this.state = state;
    for (const output of outputs) this.carryOut(output);
  }

  private carryOut(output: Output): void {
    if (output.type === 'check') {
      this.checks.push({ round: output.round, seat: output.seat, work: check(output.claim) });
    } else if (output.type === 'close') {
      this.lines.get(output.connection)?.channel.link.close();
      this.lines.delete(output.connection);
    } else {
      const { message } = output;
      const text = JSON.stringify(message);
      for (const connection of output.to) {
        const channel = this.lines.get(connection)?.channel;
        if (message.type === 'snapshot') channel?.sendSnapshot(message.seat, text);
        else channel?.link.send(text);
      }
    }
  }
}

/** A silence earns its whole length in messages, so the burst that follows a stall is never too fast. */
function spend(line: Line, now: number): boolean {
  const earned = ((now - line.channel.heardAt) * LIMITS.messagesPerSecond) / 1000;
  line.allowance = Math.max(line.allowance, Math.min(line.allowance, LIMITS.messagesPerSecond) + earned) - 1;
  return line.allowance >= 0;
}
