import { setTimeout as sleep } from 'node:timers/promises';
import { botsOfMember, type CpuKind, createBot } from '@longbar/bot';
import type { Buttons, Game } from '@longbar/engine';
import { type ConnectOptions, type DisconnectReason, keepReady, LIMITS, PROTOCOL, RoomClient } from '@longbar/match';
import { dial } from '@longbar/net';
import { Fault, printable } from '../output';
import { untilStopped } from '../signals';

/** In milliseconds: half a frame. */
const TICK = 8;

const CAUSES: Partial<Record<DisconnectReason['reason'], string>> = {
  'bad-address': 'that is not an address; give it as the host sees it, such as 192.168.1.20:7777',
  'loopback-only': 'LONGBAR_NETWORK=loopback allows only this machine',
  'nothing-listening': 'no room is open there',
  'no-answer': 'nothing answers; the host may be on another network, or behind a firewall',
  'unknown-name': 'no machine has that name',
  'not-longbar': 'what answers is not a Longbar room; a public room needs https:// in front',
  'not-secure': 'that address offers no secure connection; on a LAN, leave out https://',
  'certificate-issuer': "the room's certificate is from no trusted authority; name yours in NODE_EXTRA_CA_CERTS",
  'certificate-name': "the room's certificate is for another name",
  'certificate-date': "the room's certificate has expired, or is not valid yet",
  'pin-needed': 'the room has a PIN; give it with --pin',
  'wrong-pin': 'the PIN is wrong',
  full: `the room is full, at ${LIMITS.members} members`,
  dropped: 'the connection was lost for ten minutes',
};

/** One member, whose games keep time with the clock. */
class Cpu {
  readonly client: RoomClient;
  private readonly buttons: (game: Game, member: number) => Buttons;
  /** When the running game's next frame is due. */
  private dueAt: number | null = null;

  constructor({ strength, taps }: CpuKind, address: string, introduction: ConnectOptions['introduction']) {
    this.buttons = botsOfMember((variant) => createBot(strength, variant, taps));
    this.client = new RoomClient({ dial, address, now: () => performance.now(), introduction });
    keepReady(this.client);
  }

  tick(now: number): void {
    const { client } = this;
    client.tick();
    this.dueAt = client.isRunning ? (this.dueAt ?? now) : null;
    while (this.dueAt !== null && this.dueAt <= now && client.isRunning && client.game) {
      this.dueAt += 1000 / client.game.timing.framesPerSecond;
      client.step(this.buttons(client.game, client.membership?.id ?? 0));
    }
  }

  /** Why the CPU is out of the room, unless the host simply removed it or closed the room. */
  get fault(): string | null {
    const { status } = this.client;
    if (status.kind !== 'gone' || ['closed', 'removed', 'left'].includes(status.cause.reason)) return null;
    const { reason, seconds, protocol = PROTOCOL } = status.cause;
    if (reason === 'wait-for-pin') return `too many wrong PINs; try again in ${seconds} s`;
    if (reason === 'version')
      return protocol > PROTOCOL
        ? 'the room has a newer Longbar; update this one'
        : 'the room has an older Longbar; update it';
    return CAUSES[status.cause.reason] ?? `the room refused it (${status.cause.reason})`;
  }
}

/** Runs until the room has closed, or the process is stopped. */
export async function joinWithCpus(address: string, count: number, kind: CpuKind, pin?: string): Promise<void> {
  const introduction = { name: `CPU ${kind.strength}`, cpu: true, pin };
  const cpus: Cpu[] = [];
  const timer = setInterval(() => {
    for (const each of cpus) each.tick(performance.now());
  }, TICK);
  let stopped = false;
  void untilStopped().then(() => (stopped = true));
  try {
    // One at a time, so that a wrong PIN is tried once, and so that the names come in order.
    while (cpus.length < count && !stopped) {
      const joining = new Cpu(kind, address, introduction);
      cpus.push(joining);
      await new Promise<void>((resolve) => joining.client.subscribe(resolve));
      if (joining.fault) throw new Fault(`${address}: ${joining.fault}`);
    }
    console.error(
      printable(`${count === 1 ? 'A CPU has' : `${count} CPUs have`} joined ${address}. Ctrl+C leaves the room.`),
    );
    while (!stopped && cpus.some(({ client }) => client.status.kind !== 'gone')) await sleep(100);
    const fault = cpus.find((each) => each.fault)?.fault;
    if (fault) throw new Fault(`${address}: ${fault}`);
  } finally {
    clearInterval(timer);
    for (const { client } of cpus) client.leave();
  }
}
