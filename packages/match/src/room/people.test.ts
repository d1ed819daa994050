import { describe, expect, test } from 'vitest';
import { gathered, pairings, started, table } from '../event.fixture';
import { WAITS } from '../model/limits';
import { seated } from '../room.fixture';

const [ANN, CAT] = ['a', 'c'].map((digit) => digit.repeat(16));
const names = (list) => list.map(({ name }) => name);
const own = (member) => member.seen.members.find(({ id }) => id === member.id);

describe('a name', () => {
  test('that changes shows everywhere at once, and moves no result', () => {
    const { room, ann, bob } = seated();
    room.settle(bob, ann);
    room.start(ann, bob);
    bob.send({ type: 'details', name: 'Rob' });
    expect([names(ann.seen.members), names(ann.seen.round.players), names(ann.event.entrants)]).toEqual(
      Array(3).fill(['Ann', 'Rob']),
    );
    ann.send({ type: 'details', name: 'Bob' });
    expect(table(room)).toEqual(['1 Rob', '2 Bob']);
  });

  test('is not given twice in an event, even after its bearer has left', () => {
    const { room, ann, bob } = seated();
    room.settle(bob, ann);
    bob.send({ type: 'leave' });
    const other = room.join('BOB').send({ type: 'claim', member: null });
    ann.send({ type: 'details', name: 'Bob' });
    room.settle(other, ann);
    expect(table(room).sort()).toEqual(['1 BOB 2', '1 Bob', '3 Bob 3']);
  });

  test('stays taken while its bearer’s only result is struck', () => {
    const { room, ann, bob } = seated();
    room.settle(bob, ann);
    ann.send({ type: 'result', match: 'match-1', places: null });
    bob.send({ type: 'leave' });
    room.settle(room.join('Bob'), ann);
    ann.send({ type: 'undo', match: 'match-1' });
    expect(table(room).sort()).toEqual(['1 Bob', '1 Bob 2', '3 Ann']);
  });
});

test('a token that has stayed on a lent phone gives the next person nothing', () => {
  const { room, host } = gathered('winner-stays', 1);
  const ann = room.join('Ann', { person: ANN });
  room.settle(ann, host);
  ann.send({ type: 'leave' });
  const cat = room.join('Cat', { person: CAT, formerToken: ann.token });
  expect([cat.id === ann.id, table(room)]).toEqual([false, ['1 Ann', '2 P1']]);
  expect(room.join('Ann', { person: ANN, formerToken: ann.token }).id).toBe(ann.id);
});

describe('someone on a new device', () => {
  test('gets a place only with the host’s consent, and the old token ends', () => {
    const { room, host, players } = started('knockout', 4);
    const [, p2, p3] = players;
    room.settle(p2, p3);
    p2.drop();
    const phone = room.join('p2');
    expect([own(phone).arriving, names(phone.seen.claimable), room.state.queue]).toEqual([true, ['P2'], []]);
    const consent = (granted) => ({ type: 'consent', member: phone.id, to: p2.id, granted });
    expect(host.rule(consent(true))).toBe('unfit');
    phone.send({ type: 'claim', member: p2.id });
    expect([p3.rule(consent(true)), host.rule(consent(false)), phone.id === p2.id]).toEqual([
      'not-host',
      'done',
      false,
    ]);
    phone.send({ type: 'claim', member: p2.id });
    host.send(consent(true));
    expect([phone.id, names(room.state.members), p2.rejoin().refusal]).toEqual([
      p2.id,
      ['P1', 'P2', 'P3', 'P4'],
      'expired',
    ]);
    room.restart();
    expect(phone.rejoin().refusal).toBeUndefined();
  });

  test('cannot claim someone who is there, nor anyone once it has a result', () => {
    const { room, players } = started('knockout', 4);
    const late = room.join('Late').send({ type: 'claim', member: players[1].id });
    players[1].drop();
    players[2].send({ type: 'claim', member: players[1].id });
    expect([own(late).claim, own(players[2]).claim, players[2].seen.claimable]).toEqual([null, null, []]);
  });

  test('who had left stands once in the table', () => {
    const { room, ann, bob } = seated();
    room.settle(bob, ann);
    bob.send({ type: 'leave' });
    const again = room.join('Bob').send({ type: 'claim', member: bob.id });
    ann.send({ type: 'consent', member: again.id, to: bob.id, granted: true });
    room.settle(again, ann);
    expect(room.standings).toMatchObject([{ name: 'Bob', wins: 2 }, { name: 'Ann' }]);
  });

  test('who is a stand-in cannot agree to its own claim, and the organiser’s link can', () => {
    const { room, players } = started('knockout', 2);
    for (const player of players) player.drop();
    room.pass(WAITS.release + 1000);
    const eve = room.join('Eve').send({ type: 'claim', member: players[1].id });
    expect([room.state.host, eve.rule({ type: 'consent', member: eve.id, to: players[1].id, granted: true })]).toEqual([
      eve.id,
      'too-old',
    ]);
    const back = room.join('P1', { key: 'organiser' }).send({ type: 'claim', member: players[0].id });
    expect([back.id, room.state.host]).toEqual([players[0].id, players[0].id]);
  });
});

describe('a roster', () => {
  test('lasts, and its names are picked with no consent until someone has checked in under them', () => {
    const { room, host } = gathered('knockout', 1);
    host.send({ type: 'roster', names: ['Ann', 'Bob', 'Cat', 'p1'] });
    room.pass(2 * WAITS.place);
    room.restart();
    host.rejoin().send({ type: 'roster', names: ['Ann', 'Bob', 'p1'] });
    const [, ann, bob] = room.state.members;
    expect([names(room.state.members), room.state.queue]).toEqual([['P1', 'Ann', 'Bob'], [host.id]]);
    const phone = room.join('Annie').send({ type: 'claim', member: ann.id });
    host.send({ type: 'enter', member: bob.id, entered: true });
    const other = room.join('Bob').send({ type: 'claim', member: bob.id });
    expect([phone.id, own(other).claim?.name, room.names(room.state.queue)]).toEqual([
      ann.id,
      'Bob',
      ['P1', 'Ann', 'Bob'],
    ]);
    expect(own(room.join('Annie', { formerToken: phone.token })).name).toBe('Ann');
  });

  test('counts a name that the host has seated as checked in, and the room can still be read without it', () => {
    const { room, host } = gathered('winner-stays', 1);
    host.send({ type: 'roster', names: ['Ann'] });
    const [, ann] = room.state.members;
    host.send({ type: 'pair', players: [host.id, ann.id] }).send({ type: 'roster', names: [] });
    room.restart();
    const phone = room.join('Ann').send({ type: 'claim', member: ann.id });
    expect([pairings(room), own(phone).claim?.name]).toEqual([['P1-Ann'], 'Ann']);
  });

  test('takes from its file, at a restart, only what has changed there', () => {
    const { room, host } = gathered('knockout', 1);
    room.server.list(['Ann', 'Bob', 'Cat']);
    host.send({ type: 'roster', names: ['Ann', 'Bob', 'Dev'] });
    const ann = room.state.members[1];
    room.join('Ann').send({ type: 'claim', member: ann.id }).send({ type: 'details', name: 'Annie' });
    room.restart();
    room.server.list(['Ann', 'Cat', 'Eve']);
    const listed = room.server.state.saved.members.filter((member) => member.listed);
    expect(names(listed)).toEqual(['Annie', 'Dev', 'Eve']);
  });

  test('has people who lose nothing by leaving their device', () => {
    const { room, host, players } = gathered('knockout', 2);
    host.send({ type: 'roster', names: ['P2'] }).send({ type: 'event', action: 'start' });
    players[1].send({ type: 'leave' });
    room.pass(2 * WAITS.place);
    expect([pairings(room), room.join('P2', { formerToken: players[1].token }).id]).toEqual([['P1-P2'], players[1].id]);
  });
});

describe('people at one device', () => {
  test('are four at most, and need the PIN once', () => {
    const { room } = gathered('winner-stays', 0, { pin: '1' });
    const people = ['1', ...Array(4)].map((pin, index) => room.join(`H${index}`, { pin, device: 'laptop' }));
    expect(people.map(({ refusal }) => refusal)).toEqual([...Array(4), 'full']);
  });

  test('are never in two games at once, and the match that waits is not forfeited', () => {
    const { room, host } = gathered('knockout', 1);
    const [ann, bob, cat] = [
      room.join('Ann', { device: 'laptop' }),
      room.join('Bob'),
      room.join('Cat', { device: 'laptop' }),
    ];
    host.send({ type: 'event', action: 'start' });
    room.start(host, cat, ann, bob);
    expect([cat.phase.kind, ann.phase.kind, host.rule({ type: 'start', match: 'knockout-4-2' })]).toEqual([
      'playing',
      'lobby',
      'unfit',
    ]);
    cat.finish();
    host.finish();
    room.pass(2 * WAITS.forfeit);
    expect([pairings(room), room.results.matches.length]).toEqual([['Ann-Bob'], 1]);
    room.start(ann);
    expect(bob.phase.kind).toBe('playing');
  });
});
