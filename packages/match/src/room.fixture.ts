import { advance, endingOf, receiveAttack, recordingOf, snapshotOf, startPlay } from '@longbar/engine';
import { scheduleOf } from './formats/formats';
import { NO_HANDICAP } from './model/handicap';
import { withChange } from './protocol/event-changes';
import { hostMessageSchema } from './protocol/messages';
import { PROTOCOL } from './protocol/version';
import { viewsOf } from './room/view';
import { formatRoom, parseRoom } from './saved/saved-room';
import { RoomServer } from './server/room-server';
import { QUICK, stacker } from './stacker.fixture';

/** The phase of the round that a view shows, or `lobby` if it shows none. */
export const phaseIn = (view) => view.round?.phase ?? { kind: 'lobby' };

/** A room on a clock that moves only when the test says so. */
export class TestRoom {
  now = 0;
  visitors = [];
  saves = [];
  replays = new Map();

  constructor({ key = null, pin = null, local, startsAt, publicUrl, ...options } = {}) {
    let draws = 0;
    this.surroundings = {
      date: () => new Date(Date.UTC(2026, 4, 17) + this.now).toISOString(),
      now: () => this.now,
      random: () => (++draws * 0.618) % 1,
      secret: () => `s${++draws}`,
    };
    this.keeper = {
      keepRoom: (saved) => this.saves.push(formatRoom(saved)),
      keepResults: (results) => Object.assign(this, { results }),
      keepReplay: (id, text) => this.replays.set(id, text),
      readReplay: async (id) => this.replays.get(id) ?? null,
      whenTried: (callback) => callback(),
      hasFailed: false,
    };
    const terms = {
      options: { ...QUICK, ...options },
      key,
      pin,
      local,
      startsAt,
      publicUrl,
      organiserKey: 'organiser',
    };
    this.server = new RoomServer(terms, this.surroundings, this.keeper);
  }

  /** As after a crash: the room opens from what it last saved, and every link is gone. */
  restart(text = this.saves.at(-1), terms = {}) {
    for (const { line } of this.visitors) line.open = false;
    this.server = new RoomServer({ ...parseRoom(text), ...terms }, this.surroundings, this.keeper);
  }

  get state() {
    return this.server.room;
  }

  get event() {
    return this.server.state.saved.event;
  }

  get standings() {
    return scheduleOf(this.event).standings.map(({ id, name, wins, losses }) => ({ id, name, wins, losses }));
  }

  /** The first match, which in most tests is the only one. */
  get match() {
    return this.state.matches[0];
  }

  get round() {
    return this.state.round;
  }

  get phase() {
    return phaseIn(this.state);
  }

  /** The verdict in brief, such as `Ann by score`. */
  get outcome() {
    const { kind, verdict } = this.phase;
    if (kind !== 'result') return `still ${kind}`;
    return `${this.round.players[verdict.winner]?.name ?? 'draw'} by ${verdict.reason}`;
  }

  names(ids) {
    return ids.map((id) => this.state.members.find((member) => member.id === id)?.name ?? null);
  }

  connect(where = {}) {
    const visitor = new Visitor(this, where);
    this.visitors.push(visitor);
    return visitor;
  }

  join(name, { address, inBrowser, ...hello } = {}) {
    return this.connect({ address, inBrowser }).hello({ name, ...hello });
  }

  pass(milliseconds) {
    for (const end = this.now + milliseconds; this.now < end; ) {
      this.now = Math.min(end, this.now + 250);
      for (const visitor of this.visitors) if (visitor.id && !visitor.deaf) visitor.acknowledge();
      this.server.tick();
    }
  }

  start(...players) {
    for (const player of players) player.send({ type: 'ready', ready: true });
    this.pass(3000);
  }

  /** One whole game, which `winner` wins. */
  settle(winner, loser) {
    this.start(winner, loser);
    loser.finish();
    winner.finish();
    this.pass(250);
  }
}

/** Ann, who is the host, and Bob, in their seats. */
export function seated(terms) {
  const room = new TestRoom(terms);
  return { room, ann: room.join('Ann', { key: terms?.key }), bob: room.join('Bob') };
}

export function giveHandicaps(host, members, handicaps = []) {
  for (const [index, own] of handicaps.entries())
    host.send({ type: 'handicap', member: members[index].id, handicap: { ...NO_HANDICAP, ...own } });
}

export function playing({ handicaps, ...terms } = {}) {
  const { room, ann, bob } = seated(terms);
  giveHandicaps(ann, [ann, bob], handicaps);
  room.start(ann, bob);
  return { room, ann, bob };
}

/** A member who says whatever the test tells it to, honest or not. */
class Visitor {
  inbox = [];
  /** Whether it has stopped acknowledging. */
  deaf = false;

  constructor(room, where) {
    this.room = room;
    this.where = where;
    this.dial();
  }

  dial() {
    const line = { open: true, snapshots: 0 };
    this.line = line;
    const link = {
      send: (text) => {
        const message = hostMessageSchema.parse(JSON.parse(text));
        if (message.type === 'snapshot') line.snapshots += 1;
        if (message.type === 'event') this.event = withChange(this.event, message.change);
        if (message.type === 'welcome') Object.assign(this, { id: message.id, token: message.token });
        if (message.room) this.seen = message.room;
        this.inbox.push(message);
      },
      close: () => {
        line.open = false;
      },
    };
    line.guest = this.room.server.accept(link, this.where.address ?? 'here', this.where.inBrowser);
    return this;
  }

  /** The round that the room has on show for it, even if it has no link to be told so. */
  get round() {
    return viewsOf(this.room.server.state)(this.id ?? null).round;
  }

  /** The phase that it was last told. */
  get phase() {
    return phaseIn(this.seen);
  }

  get refusal() {
    return this.got('refused').at(-1)?.reason;
  }

  /** Sends a ruling, and gives the room's answer. */
  rule(ruling) {
    return this.send(ruling).got('ruled').at(-1).fault ?? 'done';
  }

  got(type) {
    return this.inbox.filter((message) => message.type === type);
  }

  send(message) {
    this.line.guest.received(JSON.stringify(message));
    return this;
  }

  /** Sends a message about the round on show. */
  say(type, rest) {
    return this.send({ type, round: this.round?.id ?? 1, ...rest });
  }

  hello(hello = {}) {
    this.device ??= hello.device;
    return this.send({ type: 'hello', protocol: PROTOCOL, name: 'Anon', ...hello });
  }

  acknowledge() {
    this.send({ type: 'ack', received: this.line.snapshots });
  }

  drop() {
    this.line.open = false;
    this.line.guest.closed();
  }

  rejoin() {
    return this.dial().hello({ token: this.token, device: this.device });
  }

  /** Its game in the round on show. */
  get play() {
    const { round } = this;
    const player = round?.players.find(({ id }) => id === this.id);
    if (this.game?.round !== round?.id || !this.game) {
      this.game = { round: round?.id, play: startPlay(player?.setup ?? { ...QUICK }) };
    }
    return this.game.play;
  }

  show(forged) {
    return this.say('snapshot', { snapshot: { ...snapshotOf(this.play), ...forged } });
  }

  /** Plays until the game ends or `enough` says so, and shows where it stands. */
  playUntil(enough, givesUpAt) {
    const { play } = this;
    while (!endingOf(play.game) && !enough(play.game)) advance(play, stacker(play.game, givesUpAt));
    return endingOf(play.game) ? this.finish() : this.show();
  }

  playTo(frame) {
    return this.playUntil((game) => game.frame >= frame);
  }

  topOut() {
    return this.playUntil(() => false, 0);
  }

  takeRows(rows) {
    receiveAttack(this.play, rows);
    return this;
  }

  finish({ snapshot, recording, conceded } = {}) {
    const { inputs, attacks } = recordingOf(this.play);
    return this.say('finish', {
      snapshot: { ...snapshotOf(this.play), ...snapshot },
      recording: { inputs, attacks, ...recording },
      conceded,
    });
  }
}
