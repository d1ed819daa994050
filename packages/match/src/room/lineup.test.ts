import { expect, test } from 'vitest';
import { playing, seated } from '../room.fixture';

const WANT = { type: 'seat', wanted: true };
const DECLINE = { type: 'seat', wanted: false };

test('someone who arrives mid-game sees both wells at once', () => {
  const { room, ann, bob } = playing();
  ann.playTo(30);
  bob.playTo(40);
  const seen = room.join('Cat').got('snapshot');
  expect(seen.map(({ player, snapshot }) => [player, snapshot.frame])).toEqual([
    [0, 30],
    [1, 40],
  ]);
});

test('after a series the winner stays, the queue moves up, and the standings count it', () => {
  const { room, ann, bob } = seated({ firstTo: 2 });
  const cat = room.join('Cat').send(WANT).send(WANT);
  room.join('Dan').send(WANT);
  room.settle(bob, ann);
  room.settle(ann, bob);
  expect(room).toMatchObject({ match: { wins: [1, 1] }, standings: [], phase: { verdict: { seriesOver: false } } });
  room.settle(bob, ann);
  expect(room).toMatchObject({
    match: { wins: [0, 0] },
    round: { wins: [1, 2] },
    phase: { verdict: { seriesOver: true } },
  });
  expect([room.names(room.match.players), room.names(room.state.queue)]).toEqual([['Cat', 'Bob'], ['Dan']]);
  room.settle(bob, cat);
  room.settle(bob, cat);
  expect(room.standings).toEqual([
    { id: bob.id, name: 'Bob', wins: 2, losses: 0 },
    { id: ann.id, name: 'Ann', wins: 0, losses: 1 },
    { id: cat.id, name: 'Cat', wins: 0, losses: 1 },
  ]);
});

test('with nobody waiting, the loser stays for a rematch', () => {
  const { room, ann, bob } = seated();
  room.join('Cat').send(WANT).send(DECLINE);
  room.settle(ann, bob);
  expect(room.names(room.match.players)).toEqual(['Ann', 'Bob']);
});

test('the host may give up its seat and still run the room', () => {
  const { room, ann, bob } = seated();
  const cat = room.join('Cat').send(WANT);
  ann.send(DECLINE);
  room.start(cat, bob);
  expect(room.round.players.map(({ name }) => name)).toEqual(['Cat', 'Bob']);
  ann.say('abort');
  expect(room.phase.kind).toBe('lobby');
});

test('a seat cannot be given up during a game', () => {
  const { room, bob } = playing();
  bob.send(DECLINE);
  expect(room.names(room.match.players)).toEqual(['Ann', 'Bob']);
});

test('leaving between the games of a series loses it', () => {
  const { room, ann, bob } = seated({ firstTo: 3 });
  room.settle(bob, ann);
  bob.send({ type: 'leave' });
  expect(room).toMatchObject({
    match: { wins: [0, 0] },
    standings: [
      { name: 'Ann', wins: 1 },
      { name: 'Bob', losses: 1 },
    ],
  });
});

test('a new opponent does not find the other player already ready', () => {
  const { room, ann, bob } = seated();
  const cat = room.join('Cat').send(WANT);
  ann.send({ type: 'ready', ready: true });
  bob.send(DECLINE);
  room.start(cat);
  expect(room.phase.kind).toBe('lobby');
});

test('standings go by id: a namesake starts afresh, and whoever comes back with its token carries on', () => {
  const { room, ann, bob } = seated();
  room.settle(bob, ann);
  bob.send({ type: 'leave' });
  const namesake = room.join('Bob').send({ type: 'claim', member: null });
  room.settle(ann, namesake);
  namesake.send({ type: 'leave' });
  const back = room.join('Robert', { formerToken: bob.token });
  room.settle(back, ann);
  expect(room.standings).toEqual([
    { id: bob.id, name: 'Robert', wins: 2, losses: 0 },
    { id: ann.id, name: 'Ann', wins: 1, losses: 2 },
    { id: namesake.id, name: 'Bob 2', wins: 0, losses: 1 },
  ]);
});

test('the verdict names the winner of the series, who is not always the winner of the game', () => {
  const { room, ann, bob } = seated({ firstTo: 2 });
  const winners = [1, 2].map(() => room.settle(bob, ann) ?? room.phase.verdict.seriesWinner);
  expect(winners).toEqual([null, 1]);
  room.start(ann, bob);
  bob.playTo(400).topOut().send({ type: 'leave' });
  ann.topOut();
  room.pass(250);
  expect(room.phase.verdict).toMatchObject({ winner: 1, seriesWinner: 0 });
});

test('a queued member who is away is passed over, and is still first when it is back', () => {
  const { room, ann, bob } = seated();
  const [cat] = ['Cat', 'Dan', 'Eve'].map((name) => room.join(name).send(WANT));
  cat.send({ type: 'away', away: true });
  room.pass(45_000);
  room.settle(ann, bob);
  cat.send({ type: 'away', away: false });
  expect([room.names(room.match.players), room.names(room.state.queue)]).toEqual([
    ['Ann', 'Dan'],
    ['Cat', 'Eve'],
  ]);
});

test('a CPU that comes while both seats are taken queues', () => {
  const { room } = seated();
  expect([room.join('CPU', { cpu: true }).id]).toEqual(room.state.queue);
});

test('a series that ends between games is announced until the next game', () => {
  const { room, ann, bob } = seated({ firstTo: 3 });
  room.settle(bob, ann);
  bob.send(DECLINE);
  expect(ann.seen.seriesEnd).toEqual({ gone: 'Bob', winner: 'Ann' });
  room.start(ann, bob.send(WANT));
  expect(ann.seen.seriesEnd).toBeNull();
});

test('whoever is ready alone stays ready when an opponent sits down', () => {
  const { room, ann, bob } = seated();
  bob.send(DECLINE);
  ann.send({ type: 'ready', ready: true });
  room.start(bob.send(WANT));
  expect(room.phase.kind).toBe('playing');
});
