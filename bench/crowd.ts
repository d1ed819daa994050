import { setTimeout as sleep } from 'node:timers/promises';
import { createBot } from '@longbar/bot';
import { advance, Button, type Buttons, type Setup, startPlay } from '@longbar/engine';
import { type ConnectOptions, type Dial, isWindowKey, keepReady, nearestRivals, RoomClient } from '@longbar/match';
import { dial } from '@longbar/net';
import { FRAME_MS } from './rows';

const TIMEOUT_MS = 30_000;
const RELAYED = /^{"type":"snapshot","round":\d+,"player":(\d+),.*"frame":(\d+)/;

interface Player {
  client: RoomClient;
  /** The buttons by frame, worked out in the countdown, since 32 thinking CPUs would delay what is being timed. */
  buttons: Buttons[] | null;
  /** With none, the player only holds Down, and so tops out every few seconds. */
  frames: number;
  dueAt: number | null;
}

function buttonsOf(setup: Setup, variant: number, frames: number): Buttons[] {
  const play = startPlay(setup);
  const bot = createBot(4, variant);
  return Array.from({ length: frames }, () => {
    const buttons = bot.buttons(play.game);
    advance(play, buttons);
    return buttons;
  });
}

/** Real clients that play in real time. They join as people, because the room sends people more than CPUs. */
export class Crowd {
  readonly clients: RoomClient[] = [];
  /** The times from a player's step until its snapshot arrived at another player. */
  readonly delays: number[] = [];
  /** How often a client lost its link or was refused. */
  drops = 0;
  private readonly players: Player[] = [];
  /** The time of each step, by member and frame. */
  private readonly steppedAt = new Map<number | undefined, number[]>();
  /** For each racer, the time at which each of its current rivals was assigned. */
  private readonly rivalsSince = new Map<RoomClient, Map<number | undefined, number>>();
  private readonly timer = setInterval(() => this.tick(), 1);

  constructor(private readonly address: string) {}

  async addPlayer(frames: number): Promise<RoomClient> {
    const client = await this.add({ name: 'Player' });
    this.players.push({ client, buttons: null, frames, dueAt: null });
    // The snapshots of an ending repeat its last frame, and would seem late.
    if (frames > 0) this.steppedAt.set(client.membership?.id, []);
    return client;
  }

  async add(introduction: ConnectOptions['introduction']): Promise<RoomClient> {
    const timedDial: Dial = (address, listener) =>
      dial(address, {
        ...listener,
        received: (text) => {
          listener.received(text);
          if (text.startsWith('{"type":"scores"')) this.noteRivals(client);
          else if (client.isLive || isWindowKey(client.shown?.round.match)) this.timeArrival(client, text);
        },
      });
    const client = new RoomClient({
      dial: timedDial,
      address: this.address,
      now: () => performance.now(),
      introduction,
    });
    this.clients.push(client);
    await this.until(() => client.status.kind === 'present');
    client.subscribe(() => (this.drops += Number(client.status.kind !== 'present')));
    return client;
  }

  async play(): Promise<void> {
    for (const { client } of this.players) {
      keepReady(client);
      client.send({ type: 'ready', ready: true });
    }
    await this.until(() => this.playing === this.players.filter(({ frames }) => frames > 0).length);
  }

  /** Of the players whose games are meant to last. */
  get playing(): number {
    return this.players.filter(({ client, frames }) => frames > 0 && client.isLive && client.isRunning).length;
  }

  async until(done: () => boolean): Promise<void> {
    const deadline = performance.now() + TIMEOUT_MS;
    while (!done()) {
      if (performance.now() > deadline) throw new Error('The crowd got no answer from its room');
      await sleep(FRAME_MS);
    }
  }

  leave(): void {
    clearInterval(this.timer);
    for (const client of this.clients) client.leave();
  }

  private noteRivals(client: RoomClient): void {
    if (!client.membership || !client.shown?.round.race || isWindowKey(client.shown.round.match)) return;
    const order = client.scores.map(([id]) => id);
    const known = this.rivalsSince.get(client);
    const rivals = nearestRivals(order, client.membership.id);
    this.rivalsSince.set(client, new Map(rivals.map((id) => [id, known?.get(id) ?? performance.now()])));
  }

  /** A new rival's first snapshot may be old, though it was not delayed, so it is not timed. */
  private timeArrival(client: RoomClient, text: string): void {
    const { shown } = client;
    const [, index, frame] = RELAYED.exec(text) ?? [];
    const sender = shown?.round.players[Number(index)];
    const sentAt = this.steppedAt.get(sender?.id)?.[Number(frame)];
    const since = this.rivalsSince.get(client)?.get(sender?.id) ?? 0;
    if (sentAt && sentAt >= since) this.delays.push(performance.now() - sentAt);
  }

  private tick(): void {
    for (const client of this.clients) client.tick();
    for (const [index, player] of this.players.entries()) {
      const { client, frames } = player;
      if (client.game) player.buttons ??= buttonsOf(client.game.setup, index, frames);
      // Each machine's frames have a phase of their own.
      const firstAt = performance.now() + (FRAME_MS * index) / this.players.length;
      player.dueAt = client.isRunning ? (player.dueAt ?? firstAt) : null;
      while (player.dueAt !== null && player.dueAt <= performance.now() && client.isRunning && client.game) {
        const { frame } = client.game;
        const steppedAt = this.steppedAt.get(client.membership?.id) ?? [];
        steppedAt[frame + 1] = performance.now();
        player.dueAt += FRAME_MS;
        client.step(frames > 0 ? (player.buttons?.[frame] ?? 0) : frame % 8 && Button.down);
      }
    }
  }
}
