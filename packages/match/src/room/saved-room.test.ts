import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seated } from '../room.fixture';
import { parseRoom } from './saved-room';

/** Bob has lost a series to Ann, who leads Cat by one game, and Dan queues. */
function evening() {
  const { room, ann, bob } = seated({ key: 'k', firstTo: 2, seed: 'C0FFEE', pausing: true });
  const [cat, dan] = ['Cat', 'Dan'].map((name) => room.join(name).send({ type: 'seat', wanted: true }));
  for (const loser of [bob, bob, cat]) room.settle(ann, loser);
  ann.send({ type: 'pin', pin: '7' });
  return { room, ann, cat, everyone: [ann, bob, cat, dan] };
}

const lasting = ({ phase, shown, matches, ...rest }) => rest;

test('after a crash in a game everyone gets their place back, and that game is played again on its seed', () => {
  const { room, ann, cat, everyone } = evening();
  room.start(ann, cat);
  const before = room.state;
  room.restart();
  expect(room.state.members.map(({ connected }) => connected)).toEqual(Array(4).fill(false));
  for (const member of everyone) member.rejoin();
  expect([lasting(room.state), room.phase]).toEqual([lasting(before), { kind: 'lobby', aborted: true, broken: true }]);
  room.start(ann, cat);
  expect(room.phase.round.players).toEqual(before.phase.round.players);
  expect(room.phase.round.id).toBeGreaterThan(before.phase.round.id);
});

test('a host who quits in its own game has lost that game when the room opens again', () => {
  const { room, ann, cat } = evening();
  room.start(ann, cat);
  room.server.close(true);
  expect(cat.got('refused')).toEqual([{ type: 'refused', reason: 'closed', saved: true }]);
  room.restart();
  expect(cat.rejoin().got('welcome').at(-1)).toMatchObject({
    room: { wins: [1, 1] },
    lastResult: { verdict: { winner: 1, reason: 'left' } },
  });
});

test('nothing is saved while a round is played', () => {
  const { room, ann, cat } = evening();
  room.start(ann, cat);
  const saves = room.saves.length;
  ann.playTo(100).say('pause').say('resume');
  cat.drop();
  room.pass(5000);
  expect(room.saves).toHaveLength(saves);
});

test('a file that is foreign, newer or damaged is told apart, and one with a mark and CRLF opens', () => {
  const text = evening().room.saves.at(-1);
  const texts = [
    '{}',
    text.replace('"version":1', '"version":2'),
    text.slice(0, 99),
    text.replace('"wins":[1,0]', '"wins":[1]'),
  ];
  expect(texts.map(parseRoom)).toMatchObject([
    { fault: 'not-a-room' },
    { fault: 'newer' },
    { fault: 'damaged' },
    { where: 'members.0.lastResult.verdict.wins' },
  ]);
  expect(parseRoom(`\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`)).toEqual(
    parseRoom(text),
  );
});

test('a file with any digit changed is refused, or opens a room that runs', () => {
  const { room, everyone } = evening();
  const text = room.saves.at(-1);
  const digits = [...text.matchAll(/\d/g)].map(({ index }) => index);
  const property = fc.property(fc.constantFrom(...digits), fc.nat(9), (at, digit) => {
    const edited = text.slice(0, at) + digit + text.slice(at + 1);
    fc.pre('saved' in parseRoom(edited));
    room.restart(edited);
    room.start(...everyone.map((member) => member.rejoin()));
    const players = room.phase.round?.players.map(({ id }) => id) ?? room.state.seats.filter(Boolean);
    expect(room.state.members.map(({ id }) => id)).toEqual(expect.arrayContaining(players));
  });
  fc.assert(property, { endOnFailure: true });
});
