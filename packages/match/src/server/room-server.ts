import type { RoomEvent } from '../model/event';
import { LIMITS, WAITS } from '../model/limits';
import { changesTo } from '../protocol/event-changes';
import type { Link } from '../protocol/link';
import { type ClientMessageOf, PROTOCOL, type Refusal, type Refused } from '../protocol/messages';
import { indexIn, isOver, type Room } from '../protocol/view';
import { createRoom, type RoomTerms, restoreRoom } from '../room/opening';
import { type RoomInput, reduce } from '../room/reducer';
import { isDecided, playedUntil } from '../room/round';
import { findMember, type Output, type RoomState, type RoundState } from '../room/state';
import { verdictsOn, viewsOf } from '../room/view';
import type { SavedRoom } from '../saved/saved-room';
import { catchUp, forward, type RelayedRound, sendRecordings, sendScores, sendWell } from './broadcast';
import { CheckQueue } from './check';
import { MemberLink } from './member-link';
import { Relay } from './relay';
import { ReplayArchive } from './replay-archive';
import { RoomFiles, type RoomWriters } from './room-files';

/** The clock and the chance that this package may not read for itself. */
export interface Surroundings extends RoomWriters {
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
  private state: RoomState;
  /** The oldest first. */
  private links: MemberLink[] = [];
  /** By round. */
  private readonly rounds = new Map<number, RelayedRound>();
  private readonly archive = new ReplayArchive();
  private readonly checks = new CheckQueue();
  private readonly now: () => number;
  private readonly files: RoomFiles;
  private scoresAt = 0;
  private addresses: string[] = [];
  /** Whether the members are told, when the room closes, that it may open again. */
  private mayReopen = false;

  constructor(
    terms: RoomTerms | { saved: SavedRoom },
    private readonly surroundings: Surroundings,
  ) {
    this.files = new RoomFiles(surroundings);
    const openedAt = surroundings.now();
    this.now = () => surroundings.now() - openedAt;
    this.state = 'saved' in terms ? restoreRoom(terms.saved) : createRoom(surroundings.secret(), terms);
    this.files.write(this.state.saved);
    this.dispatch({ type: 'time' });
  }

  /** The room as someone who is not in it would see it. */
  get room(): Room {
    return viewsOf(this.state)(null);
  }

  /** Where friends can join, for the screens to show. */
  invite(addresses: string[]): void {
    this.addresses = addresses;
    this.publish();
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
    if (this.now() - this.scoresAt < WAITS.scores) return;
    this.scoresAt = this.now();
    sendScores(this.links, [...this.rounds.values()], this.now());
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
    const { host, owner } = this.state.saved;
    if (message.type === 'refused') {
      this.breach(link, message.reason, message);
      if (link.protocol < PROTOCOL) this.linkOf(host)?.send({ type: 'outdated' });
    } else if (message.type === 'hello') {
      this.dispatch({ type: 'hello', address, inBrowser, secret: this.surroundings.secret(), hello: message }, link);
    } else if (message.type === 'snapshot') this.relay(link, message);
    else if (message.type === 'verdicts') link.send(verdictsOn(this.state, message.rounds));
    else if (message.type === 'replays') {
      for (const text of member === host || member === owner ? this.archive.of(message.round) : []) link.sendText(text);
    } else if (message.type !== 'ack' && member) this.dispatch({ type: 'command', member, command: message }, link);
    // A finish brings a snapshot too, which may decide the round.
    if (message.type === 'finish') this.dispatch({ type: 'time' });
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
    if (this.forget(link) && link.member) this.dispatch({ type: 'drop', member: link.member, since: link.heardAt });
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
    const { rounds, closed } = state.live;
    for (const round of rounds) this.follow(round);
    this.files.write(state.saved, before.saved);
    for (const output of outputs) this.carryOut(output, link);
    for (const id of this.rounds.keys()) if (!rounds.some((round) => round.id === id)) this.rounds.delete(id);
    if (closed) this.sayGoodbye();
    this.publish();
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
        if (link?.member === output.member && link.plays) link.leftAt = this.now();
        else this.refuse(this.linkOf(output.member), { type: 'refused', reason: output.reason });
        break;
      case 'verdict': {
        const relayed = this.rounds.get(output.round);
        if (!relayed) break;
        this.archive.keep(relayed);
        for (const each of this.links) if (each.round === output.round) sendRecordings(each, relayed);
        break;
      }
      case 'check': {
        const { player, finish } = output;
        const claim = this.rounds.get(finish.round)?.relay.takeFinish(player, finish, this.now()) ?? null;
        this.checks.add(finish.round, player, claim);
      }
    }
  }

  /** Only the owner is shown the verdict on a game that it has left. The opponent is told only of the leaving, and may play on. */
  private sayGoodbye(): void {
    this.publish(this.links.filter(({ member }) => member === this.state.saved.owner));
    for (const link of this.links)
      this.refuse(link, { type: 'refused', reason: 'closed', saved: this.mayReopen || undefined });
  }

  private linkOf(id: number | null): MemberLink | undefined {
    return this.links.find(({ member }) => member && member === id);
  }

  /** Brings a new link up to date. Recordings go ahead of the room that they belong to, and snapshots after it. */
  private welcome(link: MemberLink, id: number): void {
    const [older = link, newer] = this.links.filter((other) => other === link || other.member === id);
    // A hello that the client gave up on can arrive after the one that it sent instead.
    if (newer) this.refuse(older, { type: 'refused', reason: 'replaced' });
    const member = findMember(this.state, id);
    if (!member || (newer && older === link)) return;
    Object.assign(link, { member: id, kind: member.kind });
    const room = viewsOf(this.state, this.addresses)(id);
    const relayed = this.rounds.get(room.round?.id ?? 0);
    const own = relayed ? indexIn(relayed.round, id) : -1;
    const played = relayed ? playedUntil(relayed.round, this.now()) : 0;
    if (relayed && own >= 0 && isOver(relayed.round)) sendRecordings(link, relayed);
    link.showEvent(this.state.saved.event, changeTexts(this.state.saved.event));
    link.send({ type: 'welcome', id, token: member.token, room, played });
    link.round = relayed?.round.id;
    relayed?.relay.restartTransit(own);
    if (relayed) catchUp(link, relayed);
  }

  /** Gives each member the event and its view, if they have changed, and the wells of a round that it has turned to. */
  private publish(links = this.links): void {
    const views = viewsOf(this.state, this.addresses);
    const { event } = this.state.saved;
    const changesFrom = changeTexts(event);
    for (const link of links.filter(({ member }) => member)) {
      const before = link.round;
      link.showEvent(event, changesFrom);
      link.show(views(link.member));
      const relayed = link.round === before ? undefined : this.rounds.get(link.round ?? 0);
      if (relayed && relayed.round.phase.kind !== 'countdown') catchUp(link, relayed);
    }
  }
}

/** Most links have the same earlier event, and share the messages that lead from it to `event`. */
function changeTexts(event: RoomEvent): (before: RoomEvent | undefined) => string[] {
  const known = new Map<RoomEvent | undefined, string[]>();
  return (before) => {
    const texts =
      known.get(before) ?? changesTo(event, before).map((change) => JSON.stringify({ type: 'event', change }));
    known.set(before, texts);
    return texts;
  };
}
