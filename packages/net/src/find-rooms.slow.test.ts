import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { describe, test, vi } from 'vitest';

const MACHINE = [process.execPath, '--import', 'tsx', fileURLToPath(new URL('machine.fixture.ts', import.meta.url))];
const FAMILY = '👨‍👩‍👧‍👦';
const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 100 });

function whyNoNamespaces() {
  const trial = ['-rn', 'nsenter', 'ip', 'link', 'add', 'eth0', 'type', 'veth', 'peer', 'name', 'eth1'];
  const { status, error, stderr } = spawnSync('unshare', trial, { encoding: 'utf8' });
  return status === 0 ? null : `network namespaces cannot be made here: ${error?.message ?? stderr.trim()}`;
}

async function startMachine([command, ...args], { onTestFinished }) {
  const child = spawn(command, [...args, ...MACHINE], { stdio: ['ignore', 'inherit', 'inherit', 'ipc'] });
  onTestFinished(() => child.kill());
  const died = new Promise((resolve) => child.once('exit', resolve));
  const answer = () =>
    Promise.race([
      new Promise((resolve) => child.once('message', (message) => resolve(message.answer))),
      died.then(() => Promise.reject(new Error('The machine has stopped'))),
    ]);
  await answer();
  const enter = ['--target', String(child.pid), '--user', '--preserve-credentials'];
  const ip = (words) => execFileSync('nsenter', [...enter, '--net', 'ip', ...words.split(' ')]);
  ip('link set lo up');
  const ask = (...task) => {
    child.send(task);
    return answer();
  };
  return { child, enter, ip, ask };
}

/** Two machines with no way out, and no network between them until `wire` makes one. */
async function twoMachines(context) {
  const reason = whyNoNamespaces();
  context.skip(reason !== null, reason);
  const ann = await startMachine(['unshare', '-rn'], context);
  const bob = await startMachine(['nsenter', ...ann.enter, 'unshare', '-n'], context);
  function wire(name, subnet, first = 1) {
    ann.ip(`link add ${name} type veth peer name ${name} netns ${bob.child.pid}`);
    for (const [index, machine] of [ann, bob].entries()) {
      machine.ip(`address add ${subnet}.${index + first}/24 dev ${name}`);
      machine.ip(`link set ${name} up`);
    }
  }
  const sees = (machine, task, expected) =>
    eventually(async () => context.expect(await machine.ask(task)).toMatchObject(expected));
  const becomes = (machine, task, expected) =>
    eventually(async () => context.expect(await machine.ask(task)).toEqual(expected));
  return { ann, bob, wire, sees, becomes };
}

describe.concurrent('two machines', () => {
  test('find each other, follow the room’s changes, play, and see it close', async (context) => {
    const { ann, bob, wire, sees, becomes } = await twoMachines(context);
    await bob.ask('find');
    await becomes(bob, 'found', null);
    wire('eth0', '192.168.77');
    await becomes(bob, 'found', []);

    await ann.ask('host');
    await ann.ask('join', 'localhost', `さくら${FAMILY.repeat(9)}`);
    await sees(bob, 'found', [
      { name: `さくら${FAMILY.repeat(4)}`, address: '192.168.77.1:7777', freeSeats: 1, level: 0 },
    ]);
    await ann.ask('choose', { level: 9 });
    await bob.ask('join', (await bob.ask('found'))[0].address, 'Bob');
    await sees(bob, 'found', [{ freeSeats: 0, level: 9 }]);

    await ann.ask('play', 9999);
    await bob.ask('play', 0);
    for (const machine of [ann, bob]) await sees(machine, 'verdicts', [{ winner: 0, reason: 'score' }]);
    await ann.ask('close');
    await becomes(bob, 'standing', 'closed');
    await becomes(bob, 'found', []);
  });

  test('with VPNs list a room once, at its LAN address, and drop it after a crash', async (context) => {
    const { ann, bob, wire, sees, becomes } = await twoMachines(context);
    wire('wg0', '10.9.0');
    for (const machine of [ann, bob]) {
      // A tunnel that leads nowhere, has the same address on both, and takes the default route.
      machine.ip('link add tun0 type veth peer name nowhere');
      machine.ip('address add 192.168.200.1/24 dev tun0');
      machine.ip('link set nowhere up');
      machine.ip('link set tun0 up');
      machine.ip('route add default dev tun0');
    }
    wire('eth0', '172.16.5');
    await becomes(ann, 'addresses', ['172.16.5.1', '192.168.200.1', '10.9.0.1']);
    await ann.ask('host');
    await bob.ask('find');
    await sees(bob, 'found', [{ address: '172.16.5.1:7777' }]);
    await bob.ask('join', '172.16.5.1:7777', 'Bob');
    await becomes(bob, 'standing', 'present');
    ann.child.kill('SIGKILL');
    await becomes(bob, 'found', []);
  });

  test('follow a change of network: the host its addresses, and the guest its list', async (context) => {
    const { ann, bob, wire, sees, becomes } = await twoMachines(context);
    await ann.ask('host');
    await bob.ask('find');
    await becomes(ann, 'reports', [[]]);
    context.expect(await ann.ask('addresses')).toEqual(['127.0.0.1']);
    wire('eth0', '192.168.77', 8);
    await sees(bob, 'found', [{ address: '192.168.77.8:7777' }]);
    await becomes(ann, 'reports', [[], ['192.168.77.8:7777']]);

    // With the guest's clock stopped no room expires, so only the change itself can take an old address off its list.
    await bob.ask('stopClock');
    ann.ip('address del 192.168.77.8/24 dev eth0');
    await becomes(ann, 'reports', [[], ['192.168.77.8:7777'], []]);
    ann.ip('address add 192.168.77.1/24 dev eth0');
    await sees(bob, 'found', [{ address: '192.168.77.1:7777' }]);
    await becomes(ann, 'reports', [[], ['192.168.77.8:7777'], [], ['192.168.77.1:7777']]);
    await bob.ask('join', '192.168.77.1', 'Bob');
    await becomes(bob, 'standing', 'present');

    bob.ip('link add wlan0 type veth peer name nowhere');
    bob.ip('address add 10.1.1.2/24 dev wlan0');
    for (const change of ['nowhere up', 'wlan0 up', 'eth0 down']) bob.ip(`link set ${change}`);
    await becomes(bob, 'found', []);
  });

  test.for([
    ['join the multicast group', 'limitMulticastGroups', 0, 20],
    ['send', 'refuseDatagrams', true, false],
  ])('say that discovery is blocked while one may not %s', async ([, task, blocked, allowed], context) => {
    const { ann, bob, wire, sees, becomes } = await twoMachines(context);
    wire('eth0', '192.168.77');
    await ann.ask('host');
    await bob.ask(task, blocked);
    await bob.ask('find');
    await becomes(bob, 'found', null);
    await bob.ask(task, allowed);
    await sees(bob, 'found', [{ address: '192.168.77.1:7777' }]);
  });

  test('meet by a typed address while mDNS fails, and outlast damaged announcements once it works', async (context) => {
    const { ann, bob, wire, sees, becomes } = await twoMachines(context);
    wire('eth0', '192.168.77');
    wire('eth1', '10.0.0');
    ann.ip('address add fd00::a/64 dev eth0 nodad');
    bob.ip('address add fd00::b/64 dev eth0 nodad');
    async function joins(address, standing) {
      await bob.ask('join', address, 'Bob');
      await becomes(bob, 'standing', standing);
    }

    for (const machine of [ann, bob]) await machine.ask('takeMdnsPort');
    await ann.ask('host');
    await bob.ask('find');
    await becomes(bob, 'found', null);
    await joins('192.168.77.1', 'present');
    await joins('FD00::A', 'present');
    await joins('192.168.78.1', 'no-answer');
    await ann.ask('close');

    for (const machine of [ann, bob]) await machine.ask('freeMdnsPort');
    await ann.ask('host', '10.0.0.1');
    await sees(bob, 'found', [{ address: '10.0.0.1:7777' }]);
    await bob.ask('garble', '10.0.0.2');
    await joins('192.168.77.1', 'nothing-listening');
    await joins('10.0.0.1', 'present');
  });
});
