import type { Snapshot } from '@longbar/engine';
import { isLongerThan, LIMITS, WAITS } from '../protocol/limits';
import type { Link } from '../protocol/link';
import type { ClientMessageOf, Refusal, Refused } from '../protocol/messages';
import { playerSeat, type Room, type Round, roundOf } from '../protocol/room-view';
import { otherSeat, SEATS, type Seat } from '../protocol/seat';
import { type RoomEvent, reduce } from '../room/reducer';
import { playedUntil } from '../room/round';
import { formatRoom, restoreRoom, type SavedRoom } from '../room/saved-room';
import { createRoom, findMember, type Output, type RoomState, type RoomTerms, seatIn } from '../room/state';
import { viewOf } from '../room/view';
import { check, type Finding } from './check';
import { MemberLink } from './member-link';
import { Relay } from './relay';

/** The clock and the chance that this package may not read for itself. */
export interface Surroundings {
  /** Milliseconds that never run backwards. */
  now(): number;
  /** From 0 up to 1. */
  random(): number;
  secret(): string;
  /** Keeps the room's state, whenever it changes outside play. `parseRoom` reads it. */
  save?(text: string): void;
}

/** How the owner of a link reports on it. */
export interface LinkReporter {
  received(text: string): void;
  breached(reason: Refusal): void;
  closed(): void;
}

/** How often `tick` is due, in milliseconds. */
export const SERVER_TICK = 25;

function snapshotText(round: number, seat: Seat, snapshot: Snapshot): string {
  return JSON.stringify({ type: 'snapshot', round, seat, snapshot });
}

/** Stands between links and the room: commands go to its reducer, snapshots to the relays, and views to the members. */
export class RoomServer {
  /** As someone with no seat sees it. It is the same object for as long as nothing in the room changes. */
  room: Room;
  private state: RoomState;
  /** The oldest first. */
  private links: MemberLink[] = [];
  /** By round. */
  private readonly relays = new Map<number, Relay>();
  private readonly checks = new Set<{ round: number; seat: Seat; work: Generator<void, Finding> }>();
  private readonly now: () => number;
  private savedText = '';
  /** Whether its members are told, when it closes, that it may open again. */
  private mayReopen = false;

  constructor(
    terms: RoomTerms | { saved: SavedRoom },
    private readonly surroundings: Surroundings,
  ) {
    const openedAt = surroundings.now();
    this.now = () => surroundings.now() - openedAt;
    this.state = 'saved' in terms ? restoreRoom(terms.saved) : createRoom(surroundings.secret(), terms);
    this.room = viewOf(this.state, null);
  }

  accept(socket: Link, address: string, inBrowser = false): LinkReporter {
    const link = new MemberLink(socket, this.now, address, inBrowser);
    this.links = [...this.links, link];
    // When the room is full, drop the oldest link that never said hello, so that idle links cannot lock a player out.
    if (this.links.length > LIMITS.connections) this.breach(this.links.find(({ member }) => !member) ?? link, 'full');
    return {
      received: (text) => this.receive(link, text),
      breached: (reason) => this.breach(link, reason),
      closed: () => this.drop(link),
    };
  }

  tick(): void {
    for (const link of this.links) {
      const silence = this.now() - link.heardAt;
      if (link.member === null) {
        if (silence >= WAITS.hello) this.breach(link, 'no-hello');
      } else if (this.now() - (link.leftAt ?? this.now()) >= WAITS.lastVerdict) {
        this.refuse(link, { type: 'refused', reason: 'removed' });
      } else if (silence >= WAITS.forfeit) {
        link.close();
        this.drop(link);
      } else link.tick();
    }
    // A slice of each check at a time, so that relaying never waits for one.
    for (const job of this.checks) {
      const { done, value } = job.work.next();
      if (!done) continue;
      this.checks.delete(job);
      const game = this.relays.get(job.round)?.games[job.seat];
      if (game && 'recording' in value) game.recording = value.recording;
      this.dispatch({
        type: 'checked',
        round: job.round,
        seat: job.seat,
        fault: 'fault' in value ? value.fault : null,
      });
    }
    this.dispatch({ type: 'time' });
  }

  /** With `mayReopen`, the members keep dialling, to get their places back in the room as it was saved. */
  close(mayReopen = false): void {
    this.mayReopen = mayReopen;
    this.dispatch({ type: 'close' });
  }

  private receive(link: MemberLink, text: string): void {
    if (!this.links.includes(link)) return;
    const message = link.read(text);
    const { member, address, inBrowser } = link;
    if (message.type === 'refused') this.breach(link, message.reason, message);
    else if (message.type === 'hello') {
      this.dispatch({ type: 'hello', address, inBrowser, secret: this.surroundings.secret(), hello: message }, link);
    } else if (message.type === 'snapshot') this.relay(link, message);
    else if (message.type === 'history') {
      for (const other of this.links) if (other !== link && other.member && other.revision) other.send(message);
    } else if (message.type !== 'ack' && member) this.dispatch({ type: 'command', member, command: message }, link);
    // A finish brings a snapshot too, which may decide the round.
    if (message.type === 'finish') this.dispatch({ type: 'time' });
  }

  private relay(link: MemberLink, { round, snapshot }: ClientMessageOf<'snapshot'>): void {
    const match = this.state.matches.find((each) => each.round?.phase.round.id === round);
    const seat = match ? seatIn(match, link.member) : null;
    const relay = this.relays.get(round);
    if (!match?.round || seat === null || !relay) return;
    const { phase } = match.round;
    relay.takeSnapshot(match.round, seat, snapshot, this.now(), link.delay);
    if (phase.kind !== 'playing') return;
    // A link's delay is measured by the snapshots that go to it, and a game that has ended sends no more.
    const opponents = relay.games[otherSeat(seat)].snapshot;
    if (opponents.ending && link.isIdle)
      link.sendSnapshot(otherSeat(seat), snapshotText(round, otherSeat(seat), opponents));
    if (relay.isDecided) this.dispatch({ type: 'time' });
  }

  private forward({ id: round, players }: Round, seat: Seat, snapshot: Snapshot): void {
    const text = snapshotText(round, seat, snapshot);
    for (const link of this.links) {
      if (link.round === round && link.member !== players[seat].id) link.sendSnapshot(seat, text);
    }
  }

  private breach(link: MemberLink, reason: Refusal, refused?: Refused): void {
    if (link.member && this.links.includes(link)) this.dispatch({ type: 'breach', member: link.member, reason });
    else this.refuse(link, refused ?? { type: 'refused', reason });
  }

  private refuse(link: MemberLink | undefined, refused: Refused): void {
    if (!link || !this.forget(link)) return;
    link.send(refused);
    link.close();
  }

  private drop(link: MemberLink): void {
    if (this.forget(link) && link.member) this.dispatch({ type: 'drop', member: link.member, since: link.heardAt });
  }

  /** Tells whether the link was still in use. */
  private forget(link: MemberLink): boolean {
    const before = this.links;
    this.links = before.filter((other) => other !== link);
    return this.links.length < before.length;
  }

  /** `link` is the one whose hello or command is the event. */
  private dispatch(event: RoomEvent, link?: MemberLink): void {
    const before = this.state;
    const progressIn = (round: number): Relay['games'] => (this.relays.get(round) as Relay).games;
    const { state, outputs } = reduce(before, event, {
      now: this.now(),
      random: this.surroundings.random(),
      progressIn,
    });
    this.state = state;
    if (state !== before) this.save();
    for (const output of outputs) this.carryOut(output, link);
    if (state.closed) this.sayGoodbye();
    if (state !== before || outputs.length > 0) this.publish();
  }

  private carryOut(output: Output, link: MemberLink | undefined): void {
    switch (output.type) {
      case 'welcome':
        if (link) this.welcome(link, output.member);
        break;
      case 'refuse':
        this.refuse(link, { ...output, type: 'refused' });
        break;
      case 'dismiss':
        if (link?.member === output.member && link.revision && link.plays) link.leftAt = this.now();
        else this.refuse(this.linkOf(output.member), { type: 'refused', reason: output.reason });
        break;
      case 'verdict':
        for (const each of this.links) if (each.round === output.round) this.sendRecordings(each, output.round);
        break;
      case 'check': {
        const { seat, finish } = output;
        const claim = this.relays.get(finish.round)?.takeFinish(seat, finish, this.now()) ?? null;
        this.checks.add({ round: finish.round, seat, work: check(claim) });
      }
    }
  }

  private save(): void {
    const text = this.surroundings.save ? formatRoom(this.state) : '';
    if (text !== this.savedText) this.surroundings.save?.(text);
    this.savedText = text;
  }

  /** Only the owner is shown the verdict on a game that it has left. Its opponent is told no more than that it left, and may play on. */
  private sayGoodbye(): void {
    for (const link of this.links) {
      if (link.revision && link.member && link.member === this.state.owner) link.show(this.viewFor(link));
      this.refuse(link, { type: 'refused', reason: 'closed', saved: this.mayReopen || undefined });
    }
  }

  private viewFor({ member, revision }: MemberLink): Room {
    const { host, pin } = this.state;
    return { ...viewOf(this.state, member), ...(revision && member === host && pin && { pin }) };
  }

  private linkOf(id: number): MemberLink | undefined {
    return this.links.find(({ member }) => member === id);
  }

  /** Brings a new link up to date. Recordings go ahead of the room that they belong to, and snapshots after it. */
  private welcome(link: MemberLink, id: number): void {
    const [older = link, newer] = this.links.filter((other) => other === link || other.member === id);
    // A hello that the client gave up on can arrive after the one that it sent instead.
    if (newer) this.refuse(older, { type: 'refused', reason: 'replaced' });
    const member = findMember(this.state, id);
    if (!member || (newer && older === link)) return;
    link.member = id;
    const room = this.viewFor(link);
    const round = roundOf(room);
    const own = round && playerSeat(round, id);
    const running = this.state.matches.find((match) => match.round?.phase.round.id === round?.id)?.round;
    const played = running ? playedUntil(running, this.now()) : undefined;
    const { token, lastResult } = member;
    if (round && own !== null && room.phase.kind === 'result') this.sendRecordings(link, round.id);
    link.send({ type: 'welcome', id, token, room, lastResult, played });
    const relay = round && this.relays.get(round.id);
    if (!relay) return;
    if (own !== null) relay.restartTransit(own);
    // A player's new client may not have the game that its old one played.
    for (const seat of SEATS.filter((each) => each !== own || link.revision)) {
      link.sendSnapshot(seat, snapshotText(round.id, seat, relay.games[seat].snapshot));
    }
  }

  private sendRecordings(link: MemberLink, round: number): void {
    for (const seat of SEATS) {
      const recording = this.relays.get(round)?.games[seat].recording;
      // Release 1 would cut the link.
      const tooLong = !link.revision && isLongerThan(JSON.stringify(recording), LIMITS.messageBytes - 100);
      if (recording && !tooLong) link.send({ type: 'recording', round, seat, recording });
    }
  }

  /** Gives each round on show a relay, and each member its view if that has changed. */
  private publish(): void {
    const rounds = this.state.matches.flatMap(({ round }) => round?.phase.round ?? []);
    for (const id of this.relays.keys()) if (!rounds.some((round) => round.id === id)) this.relays.delete(id);
    for (const round of rounds.filter(({ id }) => !this.relays.has(id))) {
      this.relays.set(round.id, new Relay(round, (seat, snapshot) => this.forward(round, seat, snapshot)));
    }
    const room = viewOf(this.state, null);
    if (JSON.stringify(room) !== JSON.stringify(this.room)) this.room = room;
    for (const link of this.links) if (link.member) link.show(this.viewFor(link));
  }
}
