import { announcementOf } from '@longbar/match';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TestRoom } from '../../match/src/room.fixture';
import { DiscoveredRooms, EXPIRE_AFTER, MAX_SERVICES } from './discovered-rooms';

const NOTICE = announcementOf(new TestRoom().state, 'Ann');
const ADAPTERS = ['192.168.1.5', '10.8.0.5'].map((address) => ({ address, family: 'IPv4', cidr: `${address}/24` }));

function service(room, address, notice = NOTICE, port = 7777, generation = '1') {
  return {
    fqdn: `${room} ${address}`,
    port,
    referer: { address },
    txt: { room, notice: JSON.stringify(notice), generation },
  };
}

function listed(services, now = 0) {
  const discovered = new DiscoveredRooms();
  for (const each of services) discovered.add(each, 0);
  return discovered.list(ADAPTERS, now);
}

test('a room heard on several networks is listed once, on the likeliest', () => {
  const heard = ['172.17.0.1', '10.8.0.1', '192.168.1.1'].map((address) => service('a', address));
  expect(listed(heard)).toEqual([{ ...NOTICE, address: '192.168.1.1:7777' }]);
});

test('a room whose addresses have changed is no longer listed at the old ones', () => {
  const heard = [service('a', '192.168.1.1'), service('a', '10.8.0.1', NOTICE, 7777, '2')];
  expect(listed(heard)).toEqual([{ ...NOTICE, address: '10.8.0.1:7777' }]);
});

test('a room opened again after a crash takes the place of the old one', () => {
  const discovered = new DiscoveredRooms();
  discovered.add(service('z', '192.168.1.1'), 0);
  discovered.add(service('a', '192.168.1.1', { ...NOTICE, level: 9 }), 1);
  expect(discovered.list(ADAPTERS, 1)).toMatchObject([{ level: 9 }]);
});

test('a room that is no longer heard is forgotten', () => {
  const heard = [service('a', '192.168.1.1')];
  expect([listed(heard, EXPIRE_AFTER - 1).length, listed(heard, EXPIRE_AFTER).length]).toEqual([1, 0]);
});

test('a name from the LAN is cleaned, and a record that is not a notice is ignored', () => {
  expect(listed([service('a', '192.168.1.1', { ...NOTICE, name: '\u202eEve\n' })])).toMatchObject([{ name: 'Eve' }]);
  expect(
    listed([service('a', '192.168.1.1', { ...NOTICE, level: 99 }), service('b', '192.168.1.1', NOTICE, 0)]),
  ).toEqual([]);
  fc.assert(fc.property(fc.jsonValue(), (json) => listed([json, service('a', '192.168.1.1', json)]).length === 0));
});

test('a flood of rooms fills only so much', () => {
  const flood = Array.from({ length: 500 }, (_, index) => service(`r${index}`, '192.168.1.1', NOTICE, index + 1));
  expect(listed(flood)).toHaveLength(MAX_SERVICES);
});

test('a room with a ruleset that this app does not know is listed, as custom', () => {
  expect(listed([service('a', '192.168.1.1', { ...NOTICE, ruleset: 'future' })])).toMatchObject([
    { ruleset: 'custom' },
  ]);
});
