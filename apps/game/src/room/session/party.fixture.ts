import {
  DEFAULT_OPTIONS,
  formatRoom,
  localDial,
  parseRoom,
  RoomServer,
  SERVER_TICK,
  withoutSleep,
} from '@longbar/match';
import { NO_KEEPER } from '../../../../../packages/match/src/server/keeping';
import { fakeTimers, memoryStorage, pass, testServices } from '../../app/services.fixture';
import { Loop } from '../../loop/loop';
import { staysToOffer } from '../../storage/stays';
import { loadStores } from '../../storage/stores';
import { hostRoom, joinRoom, returnToRoom } from './endpoints';

/** A laptop with its disk, on which the app can be reloaded, killed and put to sleep. */
export class Laptop {
  disk = memoryStorage();
  tab = new Map();
  asleep = false;
  /** What is due as soon as it wakes. */
  backlog = [];

  constructor(party, name) {
    Object.assign(this, { party, name });
  }

  get client() {
    return this.session?.client;
  }

  get games() {
    return JSON.parse(this.disk.files.get('history.json') ?? '{"games":[]}').games;
  }

  whenAwake = (job) => (this.asleep ? this.backlog.push(job) : job());

  wake() {
    this.asleep = false;
    for (const job of this.backlog.splice(0)) job();
  }

  async loadPage() {
    const page = { links: [], gone: false };
    const unlessGone =
      (job) =>
      (...args) =>
        page.gone ? new Promise(() => {}) : job(...args);
    const guarded = (object, names) =>
      Object.fromEntries(names.map((name) => [name, unlessGone(object[name].bind(object))]));
    const storage = {
      ...this.disk,
      ...guarded(this.disk, ['write', 'remove']),
      lock: async () => ({ ok: true }),
      unlock: async () => ({ ok: true }),
    };
    const app = testServices(
      { name: this.disk.files.has('people.json') ? undefined : this.name, hosting: this.party.options },
      storage,
      guarded(this.tab, ['get', 'set']),
    );
    const timers = fakeTimers();
    const later = (job, delay) => setTimeout(() => this.whenAwake(unlessGone(job)), delay);
    const requestAnimationFrame = (job) => later(() => job(performance.now()), 1000 / 60);
    app.loop = new Loop({ ...timers, setTimeout: later, requestAnimationFrame }, () => {});
    const dial = (address, listener) => {
      const link = page.gone ? { send() {}, close() {} } : this.party.dial(this, listener, address);
      page.links.push(link);
      return link;
    };
    app.platform = {
      dial,
      desktop: this === this.party.ann ? guarded(this.party, ['host', 'resumeHosting', 'stopHosting']) : null,
    };
    Object.assign(this, { app, page, session: null });
    await loadStores(app);
  }

  async enter(entering) {
    void Promise.resolve(entering).then((session) => Object.assign(this, { session }));
    await pass(100);
  }

  endPage() {
    this.page.gone = true;
    for (const link of this.page.links) link.close();
    void this.session?.leave();
  }

  async reload({ crashed = false } = {}) {
    if (!crashed) await this.session?.suspend();
    this.endPage();
    await this.loadPage();
    await this.comeBack(this.app.tab.take());
  }

  /** With `chosen`, the player quits. Otherwise the app is killed. */
  async stop({ chosen = false } = {}) {
    if (chosen) await Promise.all([this.session?.quit(), pass(1100)]);
    this.endPage();
    this.tab = new Map();
    if (this === this.party.ann) this.party.crash();
    await this.loadPage();
  }

  /** Takes the offer of the home screen, or else hosts or joins anew. */
  async comeBack(handover) {
    const { app } = this;
    const [stay] = staysToOffer(app.stays.value.stays, Date.now());
    if (handover || stay) await this.enter(returnToRoom(app, handover ?? { stay }));
    else
      await this.enter(
        app.platform.desktop
          ? hostRoom(app, app.platform.desktop, this.party.options)
          : joinRoom(app, this.party.address),
      );
  }
}

/** Ann's app hosts, and Bob's joins. This stands in for the network, and for the main process of Ann's app. */
export class Party {
  ann = new Laptop(this, 'Ann');
  bob = new Laptop(this, 'Bob');
  /** Every view of the room that was sent to anyone. */
  views = [];
  listeners = new Set();
  /** Where guests reach the room. The host's own page reaches it on loopback. */
  address = 'room';

  static async open(options) {
    const party = Object.assign(new Party(), { options: { ...DEFAULT_OPTIONS, level: 19, firstTo: 5, ...options } });
    for (const laptop of [party.ann, party.bob]) {
      await laptop.loadPage();
      await laptop.comeBack();
    }
    return party;
  }

  async start() {
    for (const { client } of [this.ann, this.bob]) client?.send({ type: 'ready', ready: true });
    await pass(3100);
  }

  host(_port, options) {
    return this.serve({ options, key: 'key', pin: null });
  }

  resumeHosting() {
    return this.serve(this.server ? null : parseRoom(this.file));
  }

  async stopHosting(mayReopen) {
    this.server?.close(mayReopen);
    await Promise.resolve();
    this.crash();
  }

  serve(terms) {
    if (terms) {
      this.crash();
      const { surroundings } = this.ann.app;
      const keeper = { ...NO_KEEPER, keepRoom: (saved) => Object.assign(this, { file: formatRoom(saved) }) };
      const server = new RoomServer(terms, { ...surroundings, now: withoutSleep(surroundings.now) }, keeper);
      Object.assign(this, { server, timer: setInterval(() => this.ann.asleep || server.tick(), SERVER_TICK) });
    }
    return { ok: true, port: 7777, addresses: [], key: 'key' };
  }

  crash() {
    clearInterval(this.timer);
    this.server = null;
    for (const cut of this.listeners) cut();
  }

  dial(laptop, listener, address) {
    const deliver = (job) => queueMicrotask(() => this.ann.whenAwake(() => laptop.whenAwake(job)));
    const server = laptop === this.ann || address === this.address ? this.server : null;
    let open = true;
    const closed = (fault) => {
      if (open) listener.closed(fault);
      open = false;
    };
    if (!server) deliver(() => closed('nothing-listening'));
    const received = (text) => {
      const { room } = JSON.parse(text);
      if (room) this.views.push(room);
      if (open) listener.received(text);
    };
    // A room that has crashed hears nothing more, and so saves nothing more.
    const accept = (...args) => {
      const reporter = server.accept(...args);
      const ifUp = (name) => (text) => this.server === server && reporter[name](text);
      return { received: ifUp('received'), closed: ifUp('closed') };
    };
    const link =
      server && localDial({ accept }, deliver)(address, { opened: () => open && listener.opened(), received, closed });
    const cut = () => this.listeners.delete(cut) && deliver(() => closed('dropped'));
    this.listeners.add(cut);
    return {
      send: (text) => open && link?.send(text),
      close() {
        open = false;
        link?.close();
      },
    };
  }
}
