import { PROTOCOL } from '@longbar/match';
import { expect, test } from 'vitest';
import { senderOf } from './proxy';
import { caller, eventually, testRoom } from './room.fixture';

const url = 'https://club.example';

function sender(remoteAddress, forwarded, proxy) {
  const socket = { remoteAddress, localAddress: '::ffff:192.168.1.20' };
  return senderOf({ socket, headers: { 'x-forwarded-for': forwarded } }, proxy);
}

test.each([
  ['no proxy', '::ffff:192.168.1.20', '203.0.113.5', undefined, '::ffff:192.168.1.20'],
  ['the proxy on this machine', '::ffff:192.168.1.20', '203.0.113.5', { url }, '203.0.113.5'],
  ['a guest’s own entry first', '::ffff:192.168.1.20', '198.51.100.1, 203.0.113.5', { url }, '203.0.113.5'],
  ['a machine that is not the proxy', '::ffff:192.168.1.21', '203.0.113.5', { url }, '::ffff:192.168.1.21'],
  ['a proxy elsewhere', '::ffff:192.168.1.21', '::ffff:203.0.113.5', { url, address: '192.168.1.21' }, '203.0.113.5'],
  ['this machine, with the proxy elsewhere', '192.168.1.20', '203.0.113.5', { url, address: '::1' }, '192.168.1.20'],
  ['no header', '192.168.1.20', undefined, { url }, '192.168.1.20'],
  ['a header that is no address', '192.168.1.20', 'unknown', { url }, '192.168.1.20'],
])('the sender with %s', (_, from, forwarded, proxy, expected) => {
  expect(sender(from, forwarded, proxy)).toBe(expected);
});

test('the addresses of one IPv6 network are one sender', () => {
  const addresses = ['2001:db8::1', '2001:0DB8:0:0:aa:bb:cc:dd', '2001:db8::1:0:0:0:1', '2001:db8:0:1::'];
  const senders = addresses.map((address) => sender('192.168.1.20', address, { url }));
  expect(senders.map((each) => senders.indexOf(each))).toEqual([0, 0, 2, 2]);
});

test('a public room takes its own name and its own page, and no other', async () => {
  const room = await testRoom({ proxy: { url }, pin: '1234' });
  const outcome = (Host, origin) =>
    caller(room, { origin, headers: { Host } }).then(
      () => 'open',
      () => 'refused',
    );
  expect([
    await outcome('club.example', url),
    await outcome('club.example:443', undefined),
    await outcome(`127.0.0.1:${room.port}`, url),
    await outcome('club.example', 'http://club.example'),
    await outcome('club.example', 'https://other.example'),
    await outcome('other.example', url),
  ]).toEqual(['open', 'open', 'open', 'refused', 'refused', 'refused']);
});

test('behind a proxy, one guest’s wrong PINs make no other guest wait', async () => {
  const room = await testRoom({ proxy: { url }, pin: '1234' }, () => 0);
  async function attempt(address, pin) {
    const { say, got } = await caller(room, { headers: { 'X-Forwarded-For': address } });
    say({ type: 'hello', protocol: PROTOCOL, name: 'Ann', pin });
    return eventually(() => got('refused')?.reason ?? got('welcome').type);
  }
  for (const guess of ['1', '2']) await attempt('203.0.113.5', guess);
  expect([await attempt('203.0.113.5', '1234'), await attempt('203.0.113.6', '1234')]).toEqual([
    'wait-for-pin',
    'welcome',
  ]);
});
