// A program as it was written against release 1. It must go on compiling and running unchanged.
import { type Bot, createBot, type Strength } from '@longbar/bot';
import { type Game, PRESETS, type Recording, type Snapshot } from '@longbar/engine';
import {
  Client,
  type ClientState,
  DEFAULT_OPTIONS,
  type Dial,
  type Farewell,
  type Journey,
  localDial,
  type Room,
  RoomKeeper,
  type RoomTerms,
  type Surroundings,
  type Table,
  type Verdict,
  type Visit,
} from '@longbar/match';
import { dial, formatAddress, type OpenRoom, openRoom } from '@longbar/net';

const TERMS: RoomTerms = {
  options: { ...DEFAULT_OPTIONS, rules: { ...PRESETS.nes, hardDrop: true }, level: 9, seed: 'A08809' },
  key: null,
  pin: null,
};

export interface Venue {
  dial: Dial;
  address: string;
  tick(): void;
  close(): Promise<void>;
}

export function roomInProcess(now: () => number): Venue {
  let secrets = 0;
  const surroundings: Surroundings = { now, random: () => 0.5, secret: () => `secret-${++secrets}` };
  const keeper = new RoomKeeper(TERMS, surroundings);
  return {
    dial: localDial(keeper, queueMicrotask),
    address: 'local',
    tick: () => keeper.tick(),
    close: async () => keeper.close(),
  };
}

export async function roomOnPort(now: () => number, gameFolder: string): Promise<Venue> {
  const room: OpenRoom = await openRoom({ ...TERMS, port: 0, host: '127.0.0.1', gameFolder }, now);
  const address = formatAddress({ host: '127.0.0.1', port: room.port });
  return { dial, address, tick: () => {}, close: () => room.close() };
}

/** Lets the CPU clear so many lines, and then holds nothing. */
export class Player {
  readonly client: Client;
  readonly kinds: ClientState['kind'][] = [];
  snapshotsSeen = 0;
  private readonly bot: Bot;

  constructor(
    { dial, address }: Venue,
    now: () => number,
    name: string,
    private readonly lines: number,
    strength: Strength = 4,
  ) {
    const journey: Journey = { dial, address, now, introduction: { name, cpu: true } };
    this.bot = createBot(strength);
    this.client = new Client(journey);
    this.client.subscribe(() => this.kinds.push(this.client.state.kind));
    this.client.watch(() => this.snapshotsSeen++);
  }

  get room(): Room | undefined {
    const visit: Visit | null = this.client.state.visit;
    return visit?.room;
  }

  get game(): Game | undefined {
    return this.client.state.visit?.table?.own?.play.game;
  }

  get ownSnapshot(): Snapshot | undefined {
    const table: Table | null | undefined = this.client.state.visit?.table;
    return table?.own ? table.snapshots[table.own.seat] : undefined;
  }

  get recordings(): (Recording | null)[] | undefined {
    return this.client.state.visit?.table?.recordings;
  }

  get verdict(): Verdict | null {
    const phase = this.room?.phase;
    return phase?.kind === 'result' ? phase.verdict : null;
  }

  get farewell(): Farewell | null {
    const { state } = this.client;
    return state.kind === 'gone' ? state.farewell : null;
  }

  ready(): void {
    this.client.send({ type: 'ready', ready: true });
  }

  frame(): void {
    const { client, game } = this;
    if (client.isRunning && game) client.step(game.lines < this.lines ? this.bot.buttons(game) : 0);
    client.tick();
  }
}
