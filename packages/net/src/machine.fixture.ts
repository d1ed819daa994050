// One machine of a made-up LAN. It runs in a network namespace of its own, and does what its parent asks.
import { createSocket, Socket } from 'node:dgram';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import fc from 'fast-check';
import { FRAME, Player } from '../../match/src/network.fixture';
import { QUICK } from '../../match/src/stacker.fixture';
import { dial, findRooms, lanAddresses, openRoom } from './index';

if (Object.keys(networkInterfaces()).length > 0) throw new Error('This is not a fresh network namespace');
delete process.env.LONGBAR_NETWORK;

const state = { room: null, player: null, squatter: null, found: 'nothing yet', reports: [] };
setInterval(() => state.player?.frame(), FRAME);

const { send } = Socket.prototype;

const TASKS = {
  addresses: () => lanAddresses(),
  async host(host) {
    state.room = await openRoom({ options: QUICK, key: null, pin: null, port: 7777, host, gameFolder: '' });
    state.room.watchAddresses((addresses) => state.reports.push(addresses));
  },
  reports: () => state.reports,
  close: () => state.room.close(),
  find() {
    findRooms((rooms) => Object.assign(state, { found: rooms }));
  },
  stopClock() {
    const now = performance.now();
    performance.now = () => now;
  },
  found: () => state.found,
  join(address, name) {
    state.player = new Player({ dial, address, now: () => performance.now(), introduction: { name } });
  },
  standing: () => state.player.client.status.cause?.reason ?? state.player.client.status.kind,
  choose: (options) => state.player.client.send({ type: 'options', options: { ...QUICK, ...options } }),
  play(givesUpAt) {
    Object.assign(state.player, { eager: true, givesUpAt });
  },
  verdicts: () => [...state.player.verdicts.values()],
  limitMulticastGroups: (count) => writeFileSync('/proc/sys/net/ipv4/igmp_max_memberships', String(count)),
  /** As macOS does to an app that may not use the local network. */
  refuseDatagrams(refused) {
    const error = Object.assign(new Error('send EHOSTUNREACH'), { code: 'EHOSTUNREACH', syscall: 'send' });
    Socket.prototype.send = refused ? (...args) => setImmediate(args.at(-1), error) : send;
  },
  async takeMdnsPort() {
    state.squatter = createSocket('udp4').bind(5353);
    await once(state.squatter, 'listening');
  },
  freeMdnsPort: () => new Promise((freed) => state.squatter.close(freed)),
  /** Overhears a room's announcement, and says it again with random damage. */
  async garble(own) {
    const socket = createSocket({ type: 'udp4', reuseAddr: true });
    await once(socket.bind(5353), 'listening');
    socket.setMulticastInterface(own);
    socket.addMembership('224.0.0.251', own);
    let packet = Buffer.alloc(0);
    while (!packet.includes('notice=')) [packet] = await once(socket, 'message');
    const damage = fc.array(fc.tuple(fc.nat(packet.length - 1), fc.oneof(fc.nat(255), fc.nat(40))), { minLength: 1 });
    for (const bytes of fc.sample(damage, { seed: 1989, numRuns: 1000 })) {
      const copy = Buffer.from(packet);
      for (const [at, value] of bytes) copy[at] = value;
      await new Promise((sent) => socket.send(copy, 5353, '224.0.0.251', () => setTimeout(sent, 1)));
    }
    socket.close();
  },
};

process.on('message', async ([task, ...args]) => process.send({ answer: await TASKS[task](...args) }));
process.on('disconnect', () => process.exit());
process.send({});
