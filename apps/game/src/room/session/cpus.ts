// The CPUs that this device runs in a room.
import { type Bot, botsOfMember, type CpuKind, createQuickBot } from '@longbar/bot';
import { CLIENT_TICK, type RoomClient } from '@longbar/match';
import type { InputSource } from './local-player';

export interface Cpu {
  client: RoomClient;
  kind: CpuKind;
  source: InputSource;
}

/** A CPU's buttons. Strength 5 is loaded well within a countdown; a game that is running already gets strength 4. */
export function cpuSource({ strength, taps }: CpuKind, member: () => number): InputSource {
  let create = (variant: number): Bot => createQuickBot(strength === 5 ? 4 : strength, variant);
  if (strength === 5) void import('./master-bot').then(({ masterBots }) => (create = masterBots(taps)));
  const bots = botsOfMember((variant) => create(variant));
  return { buttons: (game) => bots(game, member()) };
}

/** Two seconds of play. After so many frames of each CPU, the page gets to draw and the room to judge. */
const FRAMES_AT_ONCE = 120;

/** Plays the CPUs' running games as fast as the machine can, until they have stopped or `isWanted` turns false. */
export async function playOut(cpus: readonly Cpu[], isWanted: () => boolean): Promise<void> {
  const games = new Set(cpus.map(({ client }) => client.game));
  const isGoing = ({ client }: Cpu): boolean => client.isLive && games.has(client.game);
  while (isWanted() && cpus.some(isGoing)) {
    for (const cpu of cpus) {
      const { client, source } = cpu;
      for (let frame = 0; frame < FRAMES_AT_ONCE && client.game && client.isRunning && isGoing(cpu); frame++)
        client.step(source.buttons(client.game));
    }
    // The games stand still during the count that follows a pause.
    await new Promise((resolve) => setTimeout(resolve, cpus.some(({ client }) => client.isRunning) ? 0 : CLIENT_TICK));
  }
}
