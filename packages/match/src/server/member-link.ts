import type { Snapshot } from '@longbar/engine';
import type { RoomEvent } from '../model/event';
import { hasTooManyContainers, isLongerThan, parseJson } from '../model/json';
import { LIMITS } from '../model/limits';
import type { Link } from '../protocol/link';
import { type ClientMessage, clientMessageSchema, greetingSchema, type Refused } from '../protocol/messages';
import { PacedLink } from '../protocol/paced-link';
import { PROTOCOL } from '../protocol/version';
import { indexIn, type Room } from '../protocol/view';
import type { RoomState, RoundState } from '../room/state';
import type { SavedMember } from '../saved/saved-room';

/** The room's end of one link: it parses what arrives, and holds it to the limits. */
export class MemberLink extends PacedLink {
  /** `null` until the link's hello has been accepted. The welcome may follow a moment later. */
  member: number | null = null;
  isWelcomed = false;
  kind: SavedMember['kind'] = 'person';
  /** The protocol that the hello named. */
  protocol = PROTOCOL;
  /** When the member left a running game. The link stays open for a moment, to be told the verdict. */
  leftAt: number | null = null;
  /** The id of the round on show, and whether the member plays in it. */
  round: number | undefined;
  plays = false;
  /** For a screen: how many matches it has asked for, and the ids of the further rounds on show. */
  matches = 1;
  others: number[] = [];
  /** In a race on show: the racers whose wells are sent, each with its last snapshot, and the frames between two. */
  wells = new Map<number, Snapshot | null>();
  gap = 1;
  /** In a qualifying window: the state, the member's own round and the time of the last view, and whether one is owed. */
  told: { state?: RoomState; round?: RoundState; at: number; isBehind: boolean } = { at: 0, isBehind: false };
  /** What was last sent. The view and the scores are JSON. */
  private view = '';
  private event: RoomEvent | undefined;
  private scores = '{"type":"scores","scores":[]}';
  /** How many more messages may arrive at once. */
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
    if (this.member === null) this.protocol = greetingSchema.safeParse(json).data?.protocol ?? PROTOCOL;
    if (this.protocol !== PROTOCOL) return { type: 'refused', reason: 'version', protocol: PROTOCOL };
    const message = clientMessageSchema.safeParse(json).data;
    if (long && message?.type !== 'finish') return { type: 'refused', reason: 'too-large' };
    if (!message || (message.type === 'hello') !== (this.member === null))
      return { type: 'refused', reason: 'malformed' };
    if (message.type === 'hello') this.matches = message.matches ?? 1;
    this.heard(message);
    return message;
  }

  /** `changesFrom` gives the messages that lead from an earlier event to this one. A view must follow them. */
  showEvent(event: RoomEvent, changesFrom: (before: RoomEvent | undefined) => string[]): void {
    if (event === this.event) return;
    for (const text of changesFrom(this.event)) this.sendText(text);
    this.event = event;
    this.view = '';
  }

  sendScores(text: string): void {
    if (text !== this.scores) this.sendText(text);
    this.scores = text;
  }

  show(room: Room): void {
    const view = JSON.stringify(room);
    if (view !== this.view) this.sendText(`{"type":"room","room":${view}}`);
    this.view = view;
    const { round } = room;
    if (round?.id !== this.round) this.wells = new Map();
    this.round = round?.id;
    this.others = room.others.map(({ id }) => id);
    this.plays = round !== null && indexIn(round, this.member) >= 0;
  }
}
