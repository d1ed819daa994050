import { createBot, type Strength } from '@longbar/bot';
import {
  advance,
  endingOf,
  PRESETS,
  pieceOf,
  recordingOf,
  resultOf,
  type Setup,
  type Snapshot,
  startPlay,
} from '@longbar/engine';
import { CLIENT_TICK, matchOf, type Replay, RoomClient } from '@longbar/match';
import { dial } from '@longbar/net';
import { expect } from '@playwright/test';

export const SETUP: Setup = { rules: PRESETS.nes, region: 'ntsc', mode: 'A', level: 18, height: 0, seed: 'A08809' };

/** A game that the CPU plays up to so many lines, and then lets run to its end. */
export function playedReplay(name: string, lines: number, setup: Setup = SETUP): Replay {
  const play = startPlay(setup);
  const bot = createBot(4);
  while (!endingOf(play.game)) advance(play, play.game.lines < lines ? bot.buttons(play.game) : 0);
  const player = { name, recording: recordingOf(play), result: resultOf(play.game) };
  return { date: '2026-05-17T19:30:00.000Z', kind: 'solo', players: [player], winner: null };
}

/** A guest without a window, for tests that need a crowd or a long game. Its game moves only when told to. */
export async function standIn(address: string, name: string, strength: Strength = 4, pin?: string) {
  const client = new RoomClient({ dial, address, now: () => performance.now(), introduction: { name, pin } });
  const timer = setInterval(() => client.tick(), CLIENT_TICK).unref();
  await expect.poll(() => client.status.kind).toBe('present');
  let bot = createBot(strength);
  const game = () => client.game;
  return {
    client,
    match: () => client.membership && matchOf(client.membership.room, client.membership.id),
    ready(variant = 0) {
      bot = createBot(strength, variant);
      client.send({ type: 'ready', ready: true });
    },
    /** Plays at once up to so many lines, and a few pieces more. */
    async playTo(lines: number) {
      await expect.poll(() => client.isRunning, { timeout: 15_000 }).toBe(true);
      const own = game();
      if (!own) throw new Error(`${name} has no seat`);
      while (own.lines < lines && !endingOf(own)) client.step(bot.buttons(own));
      for (let frame = 0; !endingOf(own) && (frame < 400 || pieceOf(own)?.y !== 5); frame++)
        client.step(bot.buttons(own));
    },
    /** Goes on playing in the background, at about the console's speed, until the game is over. */
    playOn() {
      const own = game();
      const playing = setInterval(() => {
        if (!own || own !== game() || !client.isLive) return clearInterval(playing);
        for (let frame = 0; frame < 6; frame++) client.step(bot.buttons(own));
      }, 100).unref();
    },
    /** Holds nothing until the game and its curtain are over. */
    async letGo() {
      await expect.poll(() => client.isRunning, { timeout: 15_000 }).toBe(true);
      while (client.isRunning) client.step(0);
    },
    /** Shows figures that it has not played for. */
    async claim(figures: Partial<Snapshot>) {
      await expect.poll(() => client.isRunning, { timeout: 15_000 }).toBe(true);
      const shown = client.shown;
      if (!shown?.ownSnapshot) throw new Error(`${name} has no seat`);
      client.send({
        type: 'snapshot',
        round: shown.round.id,
        snapshot: { ...shown.ownSnapshot, ...figures },
      });
    },
    leave() {
      client.leave();
      clearInterval(timer);
    },
  };
}
