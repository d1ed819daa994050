import { Channel } from './channel';
import { LIMITS, PROTOCOL, WAITS } from './limits';
import type { Dial, LinkFault } from './link';
import {
  type ClientMessage,
  type Hello,
  type HostMessage,
  hostMessageSchema,
  parseJson,
  type Refused,
} from './messages';

/** Why a client is not, or is no longer, in a room. `garbled`: the room sent something unreadable. */
export type Farewell = Omit<Refused, 'type' | 'reason'> & {
  reason: Refused['reason'] | LinkFault | 'garbled' | 'left';
};

export interface Journey {
  dial: Dial;
  address: string;
  now(): number;
  introduction: Omit<Hello, 'type' | 'protocol' | 'token'>;
}

export interface ConnectionListener {
  received(message: HostMessage): void;
  /** The link is gone, and the connection is dialling again. A welcome ends that. */
  interrupted(): void;
  ended(farewell: Farewell): void;
}

type Stage =
  | { kind: 'dialling'; channel: Channel; since: number; opened: boolean }
  | { kind: 'welcomed'; channel: Channel }
  | { kind: 'waiting'; until: number }
  | { kind: 'ended' };

/** A game that is catching up steps far faster than the room lets anyone speak. */
const SNAPSHOTS_PER_SECOND = LIMITS.messagesPerSecond / 2;

/** A client's end of a room: it says hello, and takes its place back whenever the link drops. */
export class Connection {
  private stage: Stage;
  private token: string | undefined;
  private heardAt = 0;
  private lastFault: LinkFault | null = null;

  constructor(
    private readonly journey: Journey,
    private readonly listener: ConnectionListener,
  ) {
    this.stage = this.dial();
  }

  /** Whether the room's machine answers that there is no room: so the host has gone, rather than the network. */
  get hostSeemsGone(): boolean {
    return this.lastFault === 'nothing-listening';
  }

  /** What is sent while there is no link is lost; the owner says it again after a welcome. */
  send(message: ClientMessage): void {
    if (this.stage.kind !== 'welcomed') return;
    if (message.type === 'snapshot') this.stage.channel.sendSnapshot(0, JSON.stringify(message));
    else this.stage.channel.send(message);
  }

  tick(): void {
    const { stage } = this;
    const now = this.journey.now();
    if (stage.kind === 'waiting' && now >= stage.until) {
      this.stage = this.dial();
    } else if (stage.kind === 'dialling' && now - stage.since >= WAITS.welcome) {
      this.lose(stage.opened && this.token === undefined ? 'not-longbar' : 'no-answer');
    } else if (stage.kind === 'welcomed') {
      if (now - this.heardAt >= WAITS.redial) this.lose('dropped');
      else stage.channel.tick();
    }
  }

  leave(): void {
    this.send({ type: 'leave' });
    this.end({ reason: this.hostSeemsGone ? 'closed' : 'left' });
  }

  private dial(): Stage {
    const { dial, address, now, introduction } = this.journey;
    const link = dial(address, {
      opened: () => {
        stage.opened = true;
        stage.channel.send({ type: 'hello', protocol: PROTOCOL, ...introduction, token: this.token });
      },
      received: (text) => this.receive(stage.channel, text),
      closed: (fault) => this.lose(fault),
    });
    const stage: Extract<Stage, { kind: 'dialling' }> = {
      kind: 'dialling',
      channel: new Channel(link, now, SNAPSHOTS_PER_SECOND),
      since: now(),
      opened: false,
    };
    return stage;
  }

  private receive(channel: Channel, text: string): void {
    const message = hostMessageSchema.safeParse(parseJson(text)).data;
    if (!message) {
      this.end({ reason: this.token === undefined ? 'not-longbar' : 'garbled' });
      return;
    }
    if (message.type === 'refused') {
      this.takeRefusal(message);
      return;
    }
    if (message.type === 'welcome') {
      this.token = message.token;
      this.lastFault = null;
      this.stage = { kind: 'welcomed', channel };
    }
    this.heardAt = this.journey.now();
    channel.heard(message);
    this.listener.received(message);
  }

  private takeRefusal({ type: _, ...farewell }: Refused): void {
    // These two turn away a link whose hello was slow, not the member, whose place is still kept.
    const mayTryAgain = this.token !== undefined && (farewell.reason === 'no-hello' || farewell.reason === 'full');
    if (mayTryAgain) this.lose('dropped');
    else this.end(farewell);
  }

  private lose(fault: LinkFault): void {
    const now = this.journey.now();
    const wasWelcomed = this.stage.kind === 'welcomed';
    this.lastFault = fault;
    if (this.token === undefined) {
      this.end({ reason: fault === 'dropped' ? 'not-longbar' : fault });
    } else if (!wasWelcomed && now - this.heardAt >= WAITS.forfeit) {
      this.end({ reason: this.hostSeemsGone ? 'closed' : 'dropped' });
    } else {
      this.hangUp({ kind: 'waiting', until: wasWelcomed ? now : now + WAITS.betweenDials });
      this.listener.interrupted();
    }
  }

  private end(farewell: Farewell): void {
    if (this.stage.kind === 'ended') return;
    this.hangUp({ kind: 'ended' });
    this.listener.ended(farewell);
  }

  private hangUp(next: Stage): void {
    if ('channel' in this.stage) this.stage.channel.link.close();
    this.stage = next;
  }
}
