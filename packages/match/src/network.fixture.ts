import { CLIENT_TICK, RoomClient } from './client/room-client';
import { phaseIn } from './room.fixture';
import { RoomServer } from './server/room-server';
import { QUICK, stacker } from './stacker.fixture';

export const FRAME = 1000 / 60;

/** A real client with someone at its keys, who keeps the verdicts that it is shown. */
export class Player {
  verdicts = new Map();
  /** Whether it presses ready whenever it can. */
  eager = false;
  givesUpAt = Infinity;
  tickedAt = 0;
  /** It steps on one frame in so many, and does nothing at all while asleep. */
  slowness = 1;
  asleepUntil = 0;
  frames = 0;

  constructor(options) {
    this.now = options.now;
    this.client = new RoomClient(options);
    this.client.subscribe(() => {
      if (this.phase?.kind === 'result')
        this.verdicts.set(this.round.id, { ...this.phase.verdict, wins: this.round.wins });
    });
  }

  get membership() {
    return this.client.membership;
  }

  get round() {
    return this.membership?.room.round;
  }

  get phase() {
    return this.membership && phaseIn(this.membership.room);
  }

  get game() {
    return this.membership?.shown?.own?.play.game;
  }

  get sawSeriesEnd() {
    return [...this.verdicts.values()].some(({ seriesOver }) => seriesOver);
  }

  /** Its machine stands still, and then it does what the page's loop does. */
  freeze(milliseconds) {
    this.asleepUntil = this.now() + milliseconds;
    this.stall = milliseconds;
  }

  frame() {
    if (this.now() < this.asleepUntil) return;
    if (this.stall) this.client.stoodStill(this.stall);
    this.stall = 0;
    if (this.client.isRunning && this.frames++ % this.slowness === 0)
      this.client.step(stacker(this.game, this.givesUpAt));
    if (this.now() - this.tickedAt < CLIENT_TICK) return;
    this.tickedAt = this.now();
    this.client.tick();
    const between = ['lobby', 'result'].includes(this.phase?.kind);
    if (this.eager && between && !this.sawSeriesEnd) this.client.send({ type: 'ready', ready: true });
  }
}

/** One direction of a link: what goes in comes out in order, when the clock and the conditions allow. */
export class Pipe {
  queue = [];

  constructor(conditions, now) {
    this.conditions = conditions;
    this.now = now;
  }

  put(deliver) {
    this.queue.push({ due: this.now() + this.conditions.delay(), deliver });
  }

  flow() {
    while (this.queue[0]?.due <= this.now() && this.now() >= this.conditions.stalledUntil) this.queue.shift().deliver();
  }
}

const goodConditions = () => ({ delay: () => 0, stalledUntil: 0 });

/** A room and its clients on a made-up network and clock. */
export class TestNetwork {
  now = 0;
  players = [];
  pipes = [];
  /** What a new dial meets instead of the room, if anything: a fault, or `silence`. */
  obstacle = null;

  constructor(options, terms) {
    let secrets = 0;
    const surroundings = {
      now: () => this.now,
      random: () => 0.5,
      secret: () => `s${++secrets}`,
      date: () => new Date().toISOString(),
    };
    this.server = new RoomServer({ options: { ...QUICK, ...options }, key: null, pin: null, ...terms }, surroundings);
  }

  join(name, introduction, more) {
    const route = { up: goodConditions(), down: goodConditions(), cut: () => {} };
    const dial = (_, listener) => this.dial(route, listener);
    const options = { dial, address: 'room', now: () => this.now, introduction: { name, ...introduction }, ...more };
    const player = Object.assign(new Player(options), { route });
    this.players.push(player);
    this.pass(100);
    return player;
  }

  dial(route, listener) {
    const [up, down] = [route.up, route.down].map((conditions) => new Pipe(conditions, () => this.now));
    this.pipes = [...this.pipes.filter((pipe) => !pipe.done), up, down];
    let listening = true;
    let guest = null;
    const tell = (news) => down.put(() => listening && news());
    const hangUp = () => tell(() => listener.closed('dropped'));
    const { obstacle } = this;
    up.put(() => {
      if (obstacle === 'silence') return;
      tell(() => (obstacle ? listener.closed(obstacle) : listener.opened()));
      if (!obstacle)
        guest = this.server.accept({ send: (text) => tell(() => listener.received(text)), close: hangUp }, '');
    });
    route.inject = (text) => tell(() => listener.received(text));
    route.cut = () => {
      up.queue = [];
      down.queue = [];
      guest?.closed();
      guest = null;
      hangUp();
    };
    return {
      send: (text) => up.put(() => guest?.received(text)),
      close: () => {
        listening = false;
        down.done = true;
        up.put(() => {
          guest?.closed();
          up.done = true;
        });
      },
    };
  }

  frame() {
    this.now += FRAME;
    for (const player of this.players) player.frame();
    for (const pipe of this.pipes) pipe.flow();
    this.server.tick();
  }

  pass(milliseconds) {
    for (const end = this.now + milliseconds; this.now < end; ) this.frame();
  }

  /** Gives the milliseconds that it took. */
  until(done) {
    const start = this.now;
    while (!done()) {
      if (this.now - start > 300_000) throw new Error(`Five minutes passed without ${done}`);
      this.frame();
    }
    return this.now - start;
  }
}
