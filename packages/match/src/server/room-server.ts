import type { Snapshot } from '@longbar/engine';
import { LIMITS, WAITS } from '../protocol/limits';
import type { Link } from '../protocol/link';
import type { ClientMessageOf, Refusal, Refused } from '../protocol/messages';
import { playerSeat, type Room, type Round, roundOf } from '../protocol/room-view';
import { SEATS, type Seat } from '../protocol/seat';
import { type RoomEvent, reduce } from '../room/reducer';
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
}

/** How the owner of a link reports on it. */
export interface LinkReporter {
  received(text: string): void;
  breached(reason: Refusal): void;
  closed(): void;
}

/** How often `tick` is due, in milliseconds. */
export const SERVER_TICK = 25;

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

  constructor(
    terms: RoomTerms,
    private readonly surroundings: Surroundings,
  ) {
    const openedAt = surroundings.now();
    this.now = () => surroundings.now() - openedAt;
    this.state = createRoom(surroundings.secret(), terms);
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

  close(): void {
    this.dispatch({ type: 'close' });
  }

  private receive(link: MemberLink, text: string): void {
    if (!this.links.includes(link)) return;
    const message = link.read(text);
    const { member, address, inBrowser } = link;
    if (message.type === 'refused') this.breach(link, message.reason, message);
    else if (message.type === 'hello') {
      this.dispatch({ type: 'hello', address, inBrowser, secret: this.surroundings.secret(), hello: message }, link);
    } else if (message.type === 'snapshot') this.relay(member, message);
    else if (message.type !== 'ack' && member) this.dispatch({ type: 'command', member, command: message });
    // A finish brings a snapshot too, which may decide the round.
    if (message.type === 'finish') this.dispatch({ type: 'time' });
  }

  private relay(member: number | null, { round, snapshot }: ClientMessageOf<'snapshot'>): void {
    const match = this.state.matches.find((each) => each.round?.phase.round.id === round);
    const seat = match ? seatIn(match, member) : null;
    const relay = this.relays.get(round);
    if (!match?.round || seat === null || !relay) return;
    relay.takeSnapshot(match.round, seat, snapshot, this.now());
    if (match.round.phase.kind === 'playing' && relay.isDecided) this.dispatch({ type: 'time' });
  }

  private forward({ id: round, players }: Round, seat: Seat, snapshot: Snapshot): void {
    const text = JSON.stringify({ type: 'snapshot', round, seat, snapshot });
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

  /** `arriving` is the link whose hello is the event. */
  private dispatch(event: RoomEvent, arriving?: MemberLink): void {
    const before = this.state;
    const progressIn = (round: number): Relay['games'] => (this.relays.get(round) as Relay).games;
    const { state, outputs } = reduce(before, event, {
      now: this.now(),
      random: this.surroundings.random(),
      progressIn,
    });
    this.state = state;
    for (const output of outputs) this.carryOut(output, arriving);
    if (state.closed) for (const link of this.links) this.refuse(link, { type: 'refused', reason: 'closed' });
    if (state !== before || outputs.length > 0) this.publish();
  }

  private carryOut(output: Output, arriving: MemberLink | undefined): void {
    if (output.type === 'welcome' && arriving) this.welcome(arriving, output.member);
    else if (output.type === 'refuse') this.refuse(arriving, { ...output, type: 'refused' });
    else if (output.type === 'dismiss')
      this.refuse(this.linkOf(output.member), { type: 'refused', reason: output.reason });
    else if (output.type === 'verdict')
      this.sendRecordings(
        output.round,
        this.links.filter(({ round }) => round === output.round),
      );
    else if (output.type === 'check') {
      const { seat, finish } = output;
      const claim = this.relays.get(finish.round)?.takeFinish(seat, finish, this.now()) ?? null;
      this.checks.add({ round: finish.round, seat, work: check(claim) });
    }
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
    const room = viewOf(this.state, id);
    const round = roundOf(room);
    const own = round && playerSeat(round, id);
    if (round && own !== null && room.phase.kind === 'result') this.sendRecordings(round.id, [link]);
    link.send({ type: 'welcome', id, token: member.token, room, lastResult: member.lastResult });
    const relay = round && this.relays.get(round.id);
    if (!relay) return;
    for (const seat of SEATS) {
      const { snapshot } = relay.games[seat];
      if (seat === own) relay.restartTransit(seat);
      else link.sendSnapshot(seat, JSON.stringify({ type: 'snapshot', round: round.id, seat, snapshot }));
    }
  }

  private sendRecordings(round: number, links: MemberLink[]): void {
    for (const seat of SEATS) {
      const recording = this.relays.get(round)?.games[seat].recording;
      if (recording) for (const link of links) link.send({ type: 'recording', round, seat, recording });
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
    for (const link of this.links) if (link.member) link.show(viewOf(this.state, link.member));
  }
}
