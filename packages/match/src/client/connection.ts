import type { Recording } from '@longbar/engine';
import { parseJson } from '../model/json';
import { LIMITS, WAITS } from '../model/limits';
import type { Dial, LinkFault } from '../protocol/link';
import {
  type ClientMessage,
  type Hello,
  type HostMessage,
  hostMessageSchema,
  type Refused,
} from '../protocol/messages';
import { PacedLink } from '../protocol/paced-link';
import { PROTOCOL } from '../protocol/version';

/** Why a client is not, or is no longer, in a room. `garbled`: the room sent something unreadable. */
export type DisconnectReason = Omit<Refused, 'type' | 'reason' | 'saved'> & {
  reason: Refused['reason'] | LinkFault | 'garbled' | 'left';
};

export interface SavedGame {
  round: number;
  recording: Recording;
  conceded: boolean;
}

export interface ConnectOptions {
  dial: Dial;
  address: string;
  now(): number;
  introduction: Omit<Hello, 'type' | 'protocol' | 'token' | 'resumes' | 'away' | 'asksIdentity'>;
  /** Gives the `formerToken` for a room, by the room's id and so at any address. */
  tokenFor?(room: string): string | undefined;
  /** The game that an earlier client of this member was playing, to its last frame. */
  savedGame?: SavedGame;
}

export interface ConnectionListener {
  received(message: HostMessage): void;
  /** The link is gone, and the connection is dialling again. A welcome ends that. */
  interrupted(): void;
  ended(cause: DisconnectReason): void;
}

type Status =
  | { kind: 'dialling'; link: PacedLink; since: number; opened: boolean }
  | { kind: 'welcomed'; link: PacedLink }
  | { kind: 'waiting'; until: number }
  | { kind: 'ended' };

/** A game that is catching up steps far faster than the room lets anyone speak. */
const SNAPSHOTS_PER_SECOND = LIMITS.messagesPerSecond / 2;

/** A client's end of a room: it says hello, and takes its place back whenever the link drops. */
export class Connection {
  private status: Status;
  /** From the latest welcome. */
  token: string | undefined;
  /** Whether the page is hidden. */
  away = false;
  /** Whether the room has said, on a working link, that its host closed it. A new welcome ends that. */
  closedByHost = false;
  heardAt = 0;
  private leaving = false;
  /** For how long the dials have failed. A hidden page waits for as long as it takes, and a sleep does not count. */
  private outage = 0;
  /** The latest tick, and the first one after this machine last stood still. */
  private tickedAt = 0;
  private wokeAt = 0;
  private lastFault: LinkFault | null = null;

  constructor(
    private readonly options: ConnectOptions,
    private readonly listener: ConnectionListener,
  ) {
    this.status = this.dial();
  }

  /** Whether the room's machine answers that there is no room: so the host has gone, rather than the network. */
  get hostSeemsGone(): boolean {
    return this.lastFault === 'nothing-listening';
  }

  /** A machine that stood still has yet to read what came meanwhile, so only the time in which it ticked counts. */
  isSilenceSince(heardAt: number): boolean {
    return this.tickedAt - Math.max(heardAt, this.wokeAt) >= WAITS.silence;
  }

  /** What is sent while there is no link is lost; the owner says it again after a welcome. */
  send(message: ClientMessage): void {
    if (this.status.kind !== 'welcomed') return;
    this.leaving ||= message.type === 'leave';
    if (message.type === 'snapshot') this.status.link.sendSnapshot(0, JSON.stringify(message));
    else this.status.link.send(message);
  }

  tick(): void {
    const { status } = this;
    const now = this.options.now();
    if (status.kind !== 'welcomed' && !this.away) this.outage += Math.min(now - this.tickedAt, WAITS.heartbeat);
    if (now - this.tickedAt >= WAITS.heartbeat) this.wokeAt = now;
    this.tickedAt = now;
    if (status.kind === 'waiting' && now >= status.until) {
      this.status = this.dial();
    } else if (status.kind === 'dialling' && now - status.since >= WAITS.welcome) {
      this.lose(status.opened && this.token === undefined ? 'not-longbar' : 'no-answer');
    } else if (status.kind === 'welcomed') {
      if (now - this.heardAt >= WAITS.redial) this.lose('dropped');
      else status.link.tick();
    }
  }

  leave(): void {
    this.send({ type: 'leave' });
    this.end({ reason: this.hostSeemsGone ? 'closed' : 'left' });
  }

  private dial(): Status {
    const { dial, address, now, introduction, tokenFor } = this.options;
    const socket = dial(address, {
      opened: () => {
        status.opened = true;
        const asksIdentity = tokenFor && this.token === undefined && introduction.formerToken === undefined;
        if (asksIdentity)
          status.link.send({ type: 'hello', protocol: PROTOCOL, name: introduction.name, asksIdentity });
        else this.greet(status.link, introduction.formerToken);
      },
      received: (text) => this.receive(status.link, text),
      closed: (fault) => this.lose(fault),
    });
    const status: Extract<Status, { kind: 'dialling' }> = {
      kind: 'dialling',
      link: new PacedLink(socket, now, SNAPSHOTS_PER_SECOND),
      since: now(),
      opened: false,
    };
    return status;
  }

  private greet(link: PacedLink, formerToken: string | undefined): void {
    const { introduction, savedGame } = this.options;
    const { away, token } = this;
    link.send({
      type: 'hello',
      protocol: PROTOCOL,
      ...introduction,
      formerToken,
      resumes: savedGame?.round,
      away,
      token,
    });
  }

  private receive(link: PacedLink, text: string): void {
    const message = hostMessageSchema.safeParse(parseJson(text)).data;
    if (!message) {
      this.end({ reason: this.token === undefined ? 'not-longbar' : 'garbled' });
      return;
    }
    if (message.type === 'refused') {
      this.takeRefusal(message);
      return;
    }
    if (message.type === 'identity') this.greet(link, this.options.tokenFor?.(message.room));
    if (message.type === 'welcome') {
      this.token = message.token;
      this.lastFault = null;
      this.closedByHost = false;
      this.outage = 0;
      this.status = { kind: 'welcomed', link };
    }
    this.heardAt = this.options.now();
    link.heard(message);
    // A hidden page's timers may run only once a minute, but its messages still arrive.
    if (this.away) link.tick();
    this.listener.received(message);
  }

  private takeRefusal({ type: _, saved, ...cause }: Refused): void {
    // These refuse only this link: its hello was slow, or its member is playing at a station. The place is still kept.
    const mayTryAgain = this.token !== undefined && ['no-hello', 'full', 'at-station'].includes(cause.reason);
    this.closedByHost ||= cause.reason === 'closed' && this.status.kind === 'welcomed';
    if (this.leaving) this.end({ reason: 'left' });
    else if (mayTryAgain || (saved && this.token !== undefined)) this.lose('dropped');
    else this.end(cause);
  }

  private lose(fault: LinkFault): void {
    const now = this.options.now();
    const wasWelcomed = this.status.kind === 'welcomed';
    this.lastFault = fault;
    if (this.token === undefined) {
      this.end({ reason: fault === 'dropped' ? 'not-longbar' : fault });
    } else if (this.leaving) {
      this.end({ reason: 'left' });
    } else if (this.outage >= WAITS.place) {
      this.end({ reason: this.hostSeemsGone ? 'closed' : 'dropped' });
    } else {
      this.hangUp({ kind: 'waiting', until: wasWelcomed ? now : now + WAITS.betweenDials });
      this.listener.interrupted();
    }
  }

  private end(cause: DisconnectReason): void {
    if (this.status.kind === 'ended') return;
    this.hangUp({ kind: 'ended' });
    this.listener.ended(cause);
  }

  private hangUp(next: Status): void {
    if ('link' in this.status) this.status.link.close();
    this.status = next;
  }
}
