import { expect, test } from 'vitest';
import { salvage } from './file/salvage';
import { STAYS_FORMAT, staysToOffer, TabMemory } from './stays';

const STAY = {
  token: 'room.secret',
  name: 'Ann',
  address: '127.0.0.1:7777',
  port: 7777,
  cpus: [{ token: 'room.other', strength: 2 }],
  date: '2026-05-17T19:30:00.000Z',
  open: true,
};

test('a rooms.json of version 1 opens whole', () => {
  const { version, schema, defaults } = STAYS_FORMAT;
  const text = JSON.stringify({ version: 1, stays: [STAY] });
  expect(salvage(text, version, schema, defaults)).toMatchObject({ condition: 'whole', value: { stays: [STAY] } });
});

test('a guest’s stay is offered for twelve hours and a host’s for good, unless the player left', () => {
  const offered = (stay, date) => staysToOffer([stay], Date.parse(date)).length;
  const [early, late] = ['2026-05-18T07:29:00Z', '2026-05-18T07:31:00Z'];
  const guest = { ...STAY, port: undefined };
  expect([
    offered(guest, early),
    offered(guest, late),
    offered(STAY, late),
    offered({ ...STAY, open: false }, early),
  ]).toEqual([1, 0, 1, 0]);
});

test('a handover can be taken once', () => {
  const texts = new Map();
  const tab = new TabMemory(() => ({ getItem: (key) => texts.get(key), setItem: (key, text) => texts.set(key, text) }));
  tab.keep({ stay: STAY, games: {} });
  expect([tab.take()?.stay, tab.take()]).toEqual([STAY, undefined]);
});

test('a browser that forbids session storage has no handover', () => {
  const tab = new TabMemory(() => {
    throw new DOMException('Denied', 'SecurityError');
  });
  tab.keep({ stay: STAY });
  expect(tab.take()).toBeUndefined();
});
