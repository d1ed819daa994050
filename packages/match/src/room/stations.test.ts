import { expect, test } from 'vitest';
import { gathered, pairings } from '../event.fixture';
import { WAITS } from '../model/limits';
import { calls, club, sitDown, start } from './club.fixture';

test.each(['knockout', 'round-robin'])('sixteen with no device of their own finish a %s on four laptops', (format) => {
  const { room, laptops, host } = club(format, 16, [2, 2, 2, 2]);
  start(host);
  for (let turns = 0; room.state.progress !== 'finished'; turns++) {
    expect(turns).toBeLessThan(format === 'knockout' ? 5 : 40);
    const guests = Object.values(sitDown(room, laptops));
    room.start(...guests);
    for (const guest of guests.toSorted((a, b) => b.id - a.id)) guest.finish();
    room.pass(1000 + WAITS.stationResult);
    room.visitors = laptops;
  }
  const { matches, winners } = room.results;
  expect([matches.length, winners, matches.filter(({ ruling }) => ruling)]).toEqual([
    format === 'knockout' ? 15 : 120,
    ['P1'],
    [],
  ]);
});

test('two share a station while others wait, and have one each once there are enough', () => {
  const { room, laptops, host } = club('knockout', 4, [2, 2]);
  start(host);
  expect(calls(room)).toEqual(['P1+P4', 'P2+P3']);
  const { P1, P2, P3, P4 } = sitDown(room, laptops);
  room.settle(P1, P4);
  room.settle(P2, P3);
  expect([calls(room), P3.phase.kind]).toEqual([['P1+P4', 'P2+P3'], 'result']);
  room.pass(WAITS.stationResult);
  expect([calls(room), P3.refusal]).toEqual([['P1', 'P2'], 'replaced']);
});

test('stations and own devices mix, and the person of a lent laptop plays at it', () => {
  const { room, laptops, host } = club('knockout', 3, [2]);
  const phone = room.join('Flo').send({ type: 'claim', member: null });
  host
    .send({ type: 'enter', member: room.state.members[3].id, entered: false })
    .send({ type: 'enter', member: host.id, entered: true });
  start(host);
  expect([pairings(room), calls(room)]).toEqual([['P1-L1', 'P2-Flo'], ['P1']]);
  room.settle(sitDown(room, laptops).P1, host);
  room.pass(WAITS.stationResult);
  room.settle(phone, sitDown(room, laptops).P2);
  expect(room.results.matches.map(({ winner }) => winner)).toEqual(['P1', 'Flo']);
});

test('a station plays only for those who are called to it, and gets neither their token nor their name', () => {
  const { room, laptops, host } = club('knockout', 4, [2, 2]);
  start(host);
  const { P1, P2 } = sitDown(room, laptops);
  const hellos = [
    { guest: P2.id, device: 'laptop0' },
    { guest: P1.id, device: 'guess' },
    { guest: P1.id },
    { guest: host.id, device: 'laptop1' },
  ];
  expect(hellos.map((hello) => room.join('', hello).refusal)).toEqual(hellos.map(() => 'replaced'));
  P1.send({ type: 'details', name: 'Eve' }).send({ type: 'leave' });
  expect([P1.token, pairings(room)]).toEqual(['', ['P1-P4', 'P2-P3']]);
});

test('a person’s controls follow them from station to station, and nobody else is sent them', () => {
  const { room, laptops, host } = club('knockout', 4, [2, 2]);
  start(host);
  const { P1, P2, P3, P4 } = sitDown(room, laptops);
  P3.send({ type: 'details', controls: 'left-handed' });
  room.settle(P1, P4);
  room.settle(P3, P2);
  room.pass(WAITS.stationResult);
  expect([sitDown(room, laptops).P3.seen.controls, JSON.stringify(P2.inbox).includes('left-handed')]).toEqual([
    'left-handed',
    false,
  ]);
});

test('a series goes on at another station if its own is gone, and at the same one after a restart', () => {
  const { room, laptops, host } = club('knockout', 2, [1, 2], { firstTo: 3 });
  start(host);
  const first = sitDown(room, laptops);
  room.settle(first.P1, first.P2);
  room.restart();
  host.rejoin();
  expect(calls(room).sort()).toEqual(['P1', 'P2']);
  host.send({ type: 'lend', member: host.id, seats: 2 });
  room.pass(WAITS.forfeit + 1000);
  expect([calls(room), room.match.wins]).toEqual([
    ['P1+P2', ''],
    [1, 0],
  ]);
});

test('someone whose phone has died is called to a station, and the phone cannot break into that game', () => {
  const { room, laptops, host } = club('knockout', 1, [2]);
  const phone = room.join('Flo', { device: 'phone' }).send({ type: 'claim', member: null });
  start(host);
  phone.drop();
  room.pass(WAITS.release + 1000 + WAITS.stationResult);
  const { P1, Flo } = sitDown(room, laptops);
  room.start(P1, Flo);
  expect([phone.rejoin().refusal, Flo.phase.kind, Flo.refusal]).toEqual(['at-station', 'playing', undefined]);
});

test('a race does not start while the stations cannot seat everyone', () => {
  const { room, laptops, host } = club('race', 3, [1, 1]);
  expect([start(host), room.state.progress]).toEqual(['few-seats', 'gathering']);
  host.send({ type: 'lend', member: laptops[1].id, seats: 2 });
  expect([start(host), calls(room)]).toEqual(['done', ['P3', 'P1+P2']]);
});

test('in winner stays, people with no device take turns at a station', () => {
  const { room, laptops } = club('winner-stays', 3, [2]);
  const { P1, P2 } = sitDown(room, laptops);
  room.settle(P2, P1);
  room.pass(WAITS.stationResult + 250);
  expect([pairings(room), calls(room), room.names(room.state.queue)]).toEqual([['P3-P2'], ['P3+P2'], ['P1']]);
});

test('in a round robin, someone whose phone has died is called to a station once nothing else can be played', () => {
  const { room, laptops, host } = club('round-robin', 2, [2]);
  const phone = room.join('Flo', { device: 'phone' }).send({ type: 'claim', member: null });
  phone.drop();
  room.pass(WAITS.release + 1000);
  start(host);
  expect(calls(room)).toEqual(['P1+P2']);
  const { P1, P2 } = sitDown(room, laptops);
  room.settle(P1, P2);
  room.pass(WAITS.stationResult + 250);
  expect(calls(room)[0]).toContain('Flo');
});

test('the person of a lent laptop that has died is called to another station', () => {
  const { room, laptops, host } = club('knockout', 1, [2, 2]);
  host.send({ type: 'enter', member: laptops[1].id, entered: true });
  start(host);
  laptops[1].drop();
  room.pass(WAITS.release + 1000);
  expect(calls(room)).toEqual(['P1+L2']);
});

test('two matches that have each lost one of their stations do not wait for each other', () => {
  const { room, laptops, host } = club('knockout', 4, [1, 1, 1, 1]);
  start(host);
  for (const laptop of [laptops[1], laptops[3]]) laptop.drop();
  room.pass(WAITS.forfeit + 1000);
  expect(calls(room).filter(Boolean).sort()).toEqual(['P2', 'P3']);
});

test('a laptop that is lent during an event is not asked who it is', () => {
  const { room, host } = club('knockout', 2, [2]);
  host.send({ type: 'roster', names: ['P1', 'P2', 'Late'] });
  start(host);
  const laptop = room.join('L2', { device: 'late' });
  host.send({ type: 'lend', member: laptop.id, seats: 2 });
  expect(room.state.members.at(-1)).toMatchObject({ name: 'L2', arriving: false });
});

test('lending a laptop does not end the series that its person is in', () => {
  const { room, host, players } = gathered('winner-stays', 2, { firstTo: 2 });
  room.settle(players[1], host);
  host.send({ type: 'roster', names: ['Cat'] }).send({ type: 'lend', member: players[1].id, seats: 2 });
  expect([pairings(room), room.match.wins]).toEqual([['P1-P2'], [0, 1]]);
});

test('a station can neither withdraw its guest nor, by leaving for the owner, close the room', () => {
  const { room } = gathered('knockout', 0, { key: 'key' });
  const [owner, laptop] = [room.join('Ann', { key: 'key' }), room.join('Bob', { device: 'laptop' })];
  owner.send({ type: 'lend', member: laptop.id, seats: 2 });
  start(owner);
  owner.drop();
  room.pass(WAITS.release + 1000);
  sitDown(room, [laptop]).Ann.send({ type: 'seat', wanted: false }).send({ type: 'leave' });
  expect([laptop.refusal, pairings(room)]).toEqual([undefined, ['Ann-Bob']]);
});

test('the organiser’s link lets its person in between two games at a station', () => {
  const { room } = gathered('knockout', 0, { firstTo: 2 });
  const [olga, laptop] = [room.join('Olga', { key: 'organiser' }), room.join('Bob', { device: 'laptop' })];
  olga.send({ type: 'lend', member: laptop.id, seats: 2 });
  start(olga);
  olga.drop();
  room.pass(WAITS.release + 1000);
  room.settle(sitDown(room, [laptop]).Olga, laptop);
  const back = room.join('Olga', { key: 'organiser', formerToken: olga.token });
  expect([back.refusal, back.id, room.match.wins]).toEqual([undefined, olga.id, [1, 0]]);
});
