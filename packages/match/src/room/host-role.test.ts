import { expect, test } from 'vitest';
import { gathered, started } from '../event.fixture';
import { WAITS } from '../model/limits';
import { FORMATS } from '../model/options';
import { TestRoom } from '../room.fixture';

const give = (match, winner, loser) => ({ type: 'result', match, places: [[winner.id], [loser.id]] });
const hostOf = (room) => [room.names([room.state.host])[0], room.state.standIn?.for.name];

test.each(FORMATS)(
  'in %s, a host with no link gets a stand-in after two minutes, and the role back on return',
  (format) => {
    const { room, host } = started(format, 3);
    host.send({ type: 'away', away: true });
    room.pass(WAITS.release + 1000);
    expect(hostOf(room)).toEqual(['P1', undefined]);
    host.send({ type: 'away', away: false }).drop();
    room.pass(WAITS.release - 5000);
    expect(hostOf(room)).toEqual(['P1', undefined]);
    room.pass(6000);
    expect(hostOf(room)).toEqual(['P2', 'P1']);
    host.rejoin();
    expect(hostOf(room)).toEqual(['P1', undefined]);
  },
);

test('a host who has lost its place by staying away still has the role back', () => {
  const { room, host } = gathered('winner-stays', 3);
  host.send({ type: 'seat', wanted: false }).drop();
  room.pass(WAITS.place + 1000);
  room.join('P1', { formerToken: host.token });
  expect(hostOf(room)).toEqual(['P1', undefined]);
});

test('a stand-in can rule on new results, and can reach no older one, even by way of another', () => {
  const { room, host, players } = started('knockout', 4);
  const [p1, p2, p3, p4] = players;
  room.settle(p4, p1);
  host.send({ type: 'result', match: 'knockout-4-1', places: null });
  room.settle(p2, p3);
  host.drop();
  room.pass(WAITS.release + 1000);
  const old = [
    give('knockout-4-2', p3, p2),
    { type: 'result', match: 'knockout-4-2', places: null },
    { type: 'undo', match: 'knockout-4-1' },
  ];
  expect(old.map((ruling) => p2.rule(ruling))).toEqual(['too-old', 'too-old', 'too-old']);
  const fresh = [give('knockout-4-1', p4, p1), give('knockout-2-1', p4, p2), { type: 'undo', match: 'knockout-2-1' }];
  expect(fresh.map((ruling) => p2.rule(ruling))).toEqual(['done', 'done', 'done']);
  p2.send({ type: 'host', member: p3.id });
  expect(p3.rule(old[0])).toBe('too-old');
});

test('a stranger who comes after everyone has left cannot change the champion, but can run the next event', () => {
  const { room, players } = started('knockout', 2);
  room.settle(...players);
  for (const player of players) player.send({ type: 'leave' });
  room.restart();
  const [stranger, friend] = [room.join('Eve'), room.join('Flo')];
  expect([stranger.rule(give('knockout-2-1', players[1], players[0])), room.results.winners]).toEqual([
    'too-old',
    ['P1'],
  ]);
  for (const action of ['new', 'start']) stranger.send({ type: 'event', action });
  room.settle(friend, stranger);
  expect([stranger.rule(give('knockout-2-1', stranger, friend)), ...hostOf(room)]).toEqual(['done', 'Eve', undefined]);
});

test('the organiser’s link takes the role, past the PIN, and from then on it moves only when handed over', () => {
  const room = new TestRoom({ pin: '1234' });
  const ann = room.join('Ann', { pin: '1234' });
  expect(room.join('Eve', { key: 'guess' }).refusal).toBe('pin-needed');
  const olga = room.join('Olga', { key: 'organiser' });
  olga.drop();
  room.pass(WAITS.place + 1000);
  room.restart();
  ann.rejoin();
  room.pass(WAITS.release + 1000);
  expect(hostOf(room)).toEqual(['Olga', undefined]);
  olga.rejoin().send({ type: 'host', member: ann.id });
  // A client repeats its first hello on a new link.
  olga.dial().hello({ key: 'organiser', token: olga.token });
  expect(hostOf(room)).toEqual(['Ann', undefined]);
  const phone = room.join('Phone', { key: 'organiser' });
  expect(hostOf(room)).toEqual(['Phone', undefined]);
  for (const member of [phone, olga, ann]) member.send({ type: 'leave' });
  room.join('Eve', { pin: '1234' });
  expect(hostOf(room)).toEqual([null, undefined]);
});

test('a room that has an owner has no organiser’s link', () => {
  const room = new TestRoom({ key: 'key' });
  room.join('Ann', { key: 'key' });
  room.join('Eve', { key: 'organiser' });
  expect(hostOf(room)).toEqual(['Ann', undefined]);
});

test('a public room has no host but its organiser, and always a PIN', () => {
  const room = new TestRoom({ pin: '1234', publicUrl: 'https://club.example' });
  const ann = room.join('Ann', { pin: '1234' });
  room.pass(WAITS.release + 1000);
  expect(ann.seen).toMatchObject({ host: null, pin: null, publicUrl: 'https://club.example' });
  const olga = room.join('Olga', { key: 'organiser' });
  expect(['77', null].map((pin) => olga.send({ type: 'pin', pin }).seen.pin)).toEqual(['77', '1234']);
  olga.send({ type: 'leave' });
  room.pass(WAITS.release + 1000);
  expect([hostOf(room)[0], room.join('Eve').refusal]).toEqual([null, 'pin-needed']);
});

test('the first to come to a room on a LAN is no longer its host when it is opened again in public', () => {
  const room = new TestRoom({ pin: '1234' });
  const ann = room.join('Ann', { pin: '1234' });
  expect(hostOf(room)[0]).toBe('Ann');
  room.restart(undefined, { publicUrl: 'https://club.example' });
  expect(ann.rejoin().seen.host).toBeNull();
});
