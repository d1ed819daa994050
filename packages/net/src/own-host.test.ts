import { get } from 'node:http';
import { expect, test } from 'vitest';
import { isOwnHost } from './own-host';
import { caller, testRoom } from './room.fixture';

const MACHINE = {
  name: 'Anns-Laptop.club.example',
  interfaces: { eth0: [{ address: '192.168.1.20' }, { address: 'fd00::20' }] },
};
const OWN =
  '192.168.1.20:7777 [FD00:0::20]:7777 localhost:80 127.0.0.1 [::1]:1 anns-laptop ANNS-LAPTOP.local.:7777 anns-laptop.club.example given.example';
const OTHERS =
  '192.168.1.21:7777 other.example:7777 anns-laptop.other.example anns-laptop.local.other.example localhost.other.example 127.0.0.1.other.example';

test('a machine owns its addresses and names, and no name that only looks like one', () => {
  const owned = [...OWN.split(' '), ...OTHERS.split(' '), '', undefined].filter((host) =>
    isOwnHost(host, 'given.example', MACHINE),
  );
  expect(owned).toEqual(OWN.split(' '));
});

test('a page of another site that points its name at the room gets neither the game nor a socket', async () => {
  const room = await testRoom();
  const statusFor = (Host) =>
    new Promise((resolve) =>
      get({ host: '127.0.0.1', port: room.port, headers: { Host } }, (answer) => resolve(answer.resume().statusCode)),
    );
  const [own, other] = ['localhost', 'other.example'].map((name) => `${name}:${room.port}`);
  expect([await statusFor(own), await statusFor(other)]).toEqual([404, 403]);
  const open = (Host) => caller(room, { origin: `http://${Host}`, headers: { Host } });
  await open(own);
  await expect(open(other)).rejects.toThrow('403');
});
