import type { Snapshot } from '@longbar/engine';
import type { RoomEvent } from '../protocol/event';
import { hasTooManyContainers, isLongerThan, LIMITS, PROTOCOL } from '../protocol/limits';
import type { Link } from '../protocol/link';
import { type ClientMessage, clientMessageSchema, greetingSchema, parseJson, type Refused } from '../protocol/messages';
import { PacedLink } from '../protocol/paced-link';
import { playerSeat, type Room, roundOf } from '../protocol/room-view';

/** The room's end of one link: it parses what arrives, and holds it to the limits. */
export class MemberLink extends PacedLink {
  /** `null` until its hello has been welcomed. */
  member: number | null = null;
  /** From its hello. Release 1 names none. */
  revision: number | undefined;
  kind: 'person' | 'cpu' | 'screen' = 'person';
  /** When its member left a running game. It stays open for a moment, to be told the verdict. */
  leftAt: number | null = null;
  /** The id of the round that it has on show. */
  round: number | undefined;
  /** The last view of the room that it was sent, as JSON. */
  private view = '';
  private event: RoomEvent | undefined;
  private scores = '{"type":"scores","scores":[]}';
  /** Of a race on show: the racers whose wells it gets, each with the last snapshot sent, and the frames between two. */
  wells = new Map<number, Snapshot | null>();
  gap = 1;
  /** Whether it has a seat in the round on show. */
  plays = false;
  /** How many more messages it may send at once. */
  private allowance: number = LIMITS.messagesPerSecond;

  constructor(
    link: Link,
    now: () => number,
    readonly address: string,
    readonly inBrowser: boolean,
  ) {
    super(link, now);
  }

  /** The message in a text, or the refusal that the text earns. */
  read(text: string): ClientMessage | Refused {
    // A silence earns its whole length in messages, so the burst that follows a stall is never too fast.
    const earned = ((this.now() - this.heardAt) * LIMITS.messagesPerSecond) / 1000;
    this.allowance = Math.max(this.allowance, Math.min(this.allowance, LIMITS.messagesPerSecond) + earned) - 1;
    if (this.allowance < 0) return { type: 'refused', reason: 'too-fast' };
    const long = isLongerThan(text, LIMITS.messageBytes);
    const json = (long && !this.plays) || hasTooManyContainers(text) ? undefined : parseJson(text);
    const greeting = this.member === null && greetingSchema.safeParse(json).data;
    if (greeting && greeting.protocol !== PROTOCOL) return { type: 'refused', reason: 'version', protocol: PROTOCOL };
    const message = clientMessageSchema.safeParse(json).data;
    if (long && message?.type !== 'finish') return { type: 'refused', reason: 'too-large' };
    if (!message || (message.type === 'hello') !== (this.member === null))
      return { type: 'refused', reason: 'malformed' };
    if (message.type === 'hello') {
      this.revision = message.revision;
      this.kind = message.screen ? 'screen' : message.cpu ? 'cpu' : 'person';
    }
    this.heard(message);
    return message;
  }

  /** The event is much larger than the room's view, and changes less often, so it is a message of its own. */
  showEvent(event: RoomEvent, text: () => string): void {
    if (event !== this.event && this.revision && this.kind !== 'cpu') this.sendText(text());
    this.event = event;
  }

  sendScores(text: string): void {
    if (text !== this.scores) this.sendText(text);
    this.scores = text;
  }

  show(room: Room): void {
    const view = JSON.stringify(room);
    if (view !== this.view) this.sendText(`{"type":"room","room":${view}}`);
    this.view = view;
    const round = roundOf(room);
    if (round?.id !== this.round) this.wells = new Map();
    this.round = round?.id;
    this.plays = Boolean(round && this.member && playerSeat(round, this.member) !== null);
  }
}
