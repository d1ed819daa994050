import { isWindowOpen } from '../formats/window';
import { LIMITS, WAITS } from '../model/limits';
import type { Link } from '../protocol/link';
import type { ClientMessageOf, HostMessage, Refusal, Refused } from '../protocol/messages';
import { PROTOCOL } from '../protocol/version';
import { indexIn, type Room } from '../protocol/view';
import { createRoom, type RoomTerms, restoreRoom, type SavedTerms } from '../room/opening';
import { type RoomInput, reduce } from '../room/reducer';
import { isDecided, playedUntil } from '../room/round';
import { findMember, type Output, type RoomState, type RoundState } from '../room/state';
import { verdictsOn, viewsOf } from '../room/view';
import { windowLeft } from '../room/window';
import { forward, type RelayedRound, sendRecordings, sendScores, sendWell } from './broadcast';
import { CheckQueue } from './check';
import { type Keeper, Keeping, NO_KEEPER } from './keeping';
import { MemberLink } from './member-link';
import { publish } from './publish';
import { Relay } from './relay';
import { ReplayArchive } from './replay-archive';
import { overdueLinks } from './view-pacing';

/** The clock and the chance that this package may not read for itself. */
export interface Surroundings {
  /** Milliseconds that never run backwards. */
  now(): number;
  /** From 0 up to 1. */
  random(): number;
  secret(): string;
  /** The present date and time, in ISO 8601. */
  date(): string;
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
  private state: RoomState;
  /** The oldest first. */
  private links: MemberLink[] = [];
  /** By round. */
  private readonly rounds = new Map<number, RelayedRound>();
  private readonly archive: ReplayArchive;
  private readonly checks = new CheckQueue();
  private readonly now: () => number;
  private readonly keeping: Keeping;
  private scoresAt = 0;
  private addresses: string[] = [];
  /** Whether the members were last told that the room's files could not be written. */
  private unsaved = false;
  /** Whether the members are told, when the room closes, that it may open again. */
  private mayReopen = false;

  constructor(
    terms: RoomTerms | SavedTerms,
    private readonly surroundings: Surroundings,
    keeper: Keeper = NO_KEEPER,
  ) {
    this.archive = new ReplayArchive(keeper);
    this.keeping = new Keeping(keeper, (room, game) => this.archive.find(room, game));
    const openedAt = surroundings.now();
    this.now = () => surroundings.now() - openedAt;
    this.state = 'saved' in terms ? restoreRoom(terms) : createRoom(surroundings.secret(), terms);
    this.keeping.keep(this.state.saved);
    this.dispatch({ type: 'time' });
  }

  /** The room as someone who is not in it would see it. */
  get room(): Room {
    return viewsOf(this.state)(null);
  }

  /** Where friends can join, for the screens to show. */
  invite(addresses: string[]): void {
    this.addresses = addresses;
    this.keeping.whenKept(this.publish);
  }

  /** For a roster that the room is opened with. */
  list(names: readonly string[]): void {
    this.dispatch({ type: 'roster', names });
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
    for (const { round, player, finding } of this.checks.work()) {
      const game = this.rounds.get(round)?.relay.games[player];
      if (game && 'recording' in finding) game.recording = finding.recording;
      this.dispatch({ type: 'checked', round, player, fault: 'fault' in finding ? finding.fault : null });
    }
    this.dispatch({ type: 'time' });
    const owesView = overdueLinks(this.links, this.now()).length > 0;
    if (owesView || this.unsaved !== this.keeping.keeper.hasFailed) this.keeping.whenKept(this.publish);
    if (this.now() - this.scoresAt < WAITS.scores) return;
    this.scoresAt = this.now();
    const secondsLeft = isWindowOpen(this.state.saved.event)
      ? Math.ceil(windowLeft(this.state, this.now()) / 1000)
      : undefined;
    sendScores(this.links, [...this.rounds.values()], this.now(), secondsLeft);
  }

  /** With `mayReopen`, the members keep dialling, to get their places back in the room as it was saved. */
  close(mayReopen = false): void {
    this.mayReopen = mayReopen;
    this.dispatch({ type: 'close' });
  }

  private receive(link: MemberLink, text: string): void {
    // The link of a member who has left is open only to be told a verdict.
    if (!this.links.includes(link) || link.leftAt !== null) return;
    const message = link.read(text);
    const { member, address, inBrowser } = link;
    const { id: room, host } = this.state.saved;
    if (message.type === 'refused') {
      this.breach(link, message.reason, message);
      if (link.protocol < PROTOCOL) this.linkOf(host)?.send({ type: 'outdated' });
    } else if (message.type === 'hello' && message.asksIdentity) link.send({ type: 'identity', room });
    else if (message.type === 'hello') {
      this.dispatch({ type: 'hello', address, inBrowser, secret: this.surroundings.secret(), hello: message }, link);
    } else if (message.type === 'snapshot') this.relay(link, message);
    else if (message.type === 'verdicts') this.answer(link, () => verdictsOn(this.state, message.rounds));
    else if (message.type === 'replay') {
      const { game } = message;
      void this.archive.find(room, game).then((replay) => this.answer(link, () => ({ type: 'replay', game, replay })));
    } else if (message.type !== 'ack' && member) this.dispatch({ type: 'command', member, command: message }, link);
    // A finish brings a snapshot too, which may decide the round.
    if (message.type === 'finish') this.dispatch({ type: 'time' });
    const stalled = message.type === 'stood' && this.rounds.get(message.round)?.round;
    if (stalled) link.send({ type: 'clock', round: stalled.id, played: playedUntil(stalled, this.now()) });
  }

  /** An answer may tell of a result, and so waits as the view does. */
  private answer(link: MemberLink | undefined, message: () => HostMessage): void {
    this.keeping.whenKept(() => link && this.links.includes(link) && link.send(message()));
  }

  private relay(link: MemberLink, { round: id, snapshot }: ClientMessageOf<'snapshot'>): void {
    const relayed = this.rounds.get(id);
    if (!relayed) return;
    const { round, relay } = relayed;
    const player = indexIn(round, link.member);
    relay.takeSnapshot(round, player, snapshot, this.now(), link.delay);
    if (player < 0 || round.phase.kind !== 'playing') return;
    // A link's delay is measured by the snapshots that go to it, and a game that has ended sends no more.
    const opponents = round.race ? undefined : relay.games[1 - player]?.snapshot;
    if (opponents?.ending && link.isIdle) sendWell(link, id, 1 - player, opponents);
    if (isDecided(round, relay.games)) this.dispatch({ type: 'time' });
  }

  private follow(round: RoundState): void {
    const relayed: RelayedRound = this.rounds.get(round.id) ?? {
      round,
      relay: new Relay(round, (player, snapshot) => forward(this.links, relayed.round, player, snapshot)),
    };
    this.rounds.set(round.id, Object.assign(relayed, { round }));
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
    if (this.forget(link) && link.member && link.leftAt === null)
      this.dispatch({ type: 'drop', member: link.member, since: link.heardAt });
  }

  /** Tells whether the link was still in use. */
  private forget(link: MemberLink): boolean {
    const before = this.links;
    this.links = before.filter((other) => other !== link);
    return this.links.length < before.length;
  }

  /** `link` is the one whose hello or command is the input. */
  private dispatch(input: RoomInput, link?: MemberLink): void {
    const before = this.state;
    const games = new Map([...this.rounds].map(([id, { relay }]) => [id, relay.games]));
    const { state, outputs } = reduce(before, input, { now: this.now(), random: this.surroundings.random(), games });
    if (state === before && outputs.length === 0) return;
    this.state = state;
    const { rounds } = state.live;
    for (const round of rounds) this.follow(round);
    for (const output of outputs) {
      const relayed = output.type === 'verdict' && this.rounds.get(output.round);
      if (relayed) this.archive.keep(state.saved, relayed, this.surroundings.date());
    }
    this.keeping.keep(state.saved, before.saved);
    for (const output of outputs) this.carryOut(output, link);
    for (const id of this.rounds.keys()) if (!rounds.some((round) => round.id === id)) this.rounds.delete(id);
    this.keeping.whenKept(this.publish);
  }

  private carryOut(output: Output, link: MemberLink | undefined): void {
    switch (output.type) {
      case 'welcome':
        if (link) this.attach(link, output.member);
        break;
      case 'refuse':
        this.refuse(link, { ...output, type: 'refused' });
        break;
      case 'become':
        this.refuse(this.linkOf(output.to), { type: 'refused', reason: 'replaced' });
        Object.assign(this.linkOf(output.from) ?? {}, { member: output.to, isWelcomed: false });
        break;
      case 'dismiss':
        if (link?.member === output.member && link.plays) link.leftAt = this.now();
        else this.refuse(this.linkOf(output.member), { type: 'refused', reason: output.reason });
        break;
      case 'verdict': {
        const relayed = this.rounds.get(output.round);
        for (const each of this.links) if (relayed && each.round === output.round) sendRecordings(each, relayed);
        break;
      }
      case 'ruled':
        this.answer(link, () => output);
        break;
      case 'check': {
        const { player, finish } = output;
        const claim = this.rounds.get(finish.round)?.relay.takeFinish(player, finish, this.now()) ?? null;
        this.checks.add(finish.round, player, claim);
      }
    }
  }

  private linkOf(id: number | null): MemberLink | undefined {
    return this.links.find(({ member }) => member && member === id);
  }

  /** The next view that is published welcomes the link. */
  private attach(link: MemberLink, id: number): void {
    const [older = link, newer] = this.links.filter((other) => other === link || other.member === id);
    // A hello that the client gave up on can arrive after the one that it sent instead.
    if (newer) this.refuse(older, { type: 'refused', reason: 'replaced' });
    if (!newer || older !== link) Object.assign(link, { member: id, kind: findMember(this.state, id)?.kind });
  }

  /** Once the room has closed, only the owner is shown the verdict on a game that it has left. The opponent may play on. */
  private readonly publish = (): void => {
    const { state, rounds, addresses } = this;
    const { closed } = state.live;
    const links = this.links.filter(({ member }) => !closed || member === state.saved.owner);
    this.unsaved = this.keeping.keeper.hasFailed;
    publish(links, { state, rounds, addresses, unsaved: this.unsaved, now: this.now() });
    for (const link of closed ? this.links : [])
      this.refuse(link, { type: 'refused', reason: 'closed', saved: this.mayReopen || undefined });
  };
}
