import { readFileSync } from 'node:fs';
import { nextSeed } from '@longbar/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pairings } from '../event.fixture';
import { seated, TestRoom } from '../room.fixture';
import { parseRoom } from './saved-room';

/** Bob has lost a series to Ann, who leads Cat by one game, and Dan queues. */
function evening() {
  const { room, ann, bob } = seated({ key: 'k', firstTo: 2, seed: 'C0FFEE', pausing: true });
  const [cat, dan] = ['Cat', 'Dan'].map((name) => room.join(name).send({ type: 'seat', wanted: true }));
  for (const loser of [bob, bob, cat]) room.settle(ann, loser);
  ann.send({ type: 'pin', pin: '7' });
  return { room, ann, cat, everyone: [ann, bob, cat, dan] };
}

const lasting = ({ round, stopped, matches, ...rest }) => ({
  ...rest,
  matches: matches.map(({ playing, ...match }) => match),
});

test('after a crash in a game everyone gets their place back, and that game is played again on the next seed', () => {
  const { room, ann, cat, everyone } = evening();
  room.start(ann, cat);
  const before = room.state;
  room.restart();
  expect(room.state.members.map(({ connected }) => connected)).toEqual(Array(4).fill(false));
  for (const member of everyone) member.rejoin();
  expect([lasting(room.state), room.round, room.state.stopped]).toEqual([lasting(before), null, 'broken']);
  room.start(ann, cat);
  const dealtAgain = ({ setup, ...player }) => ({ ...player, setup: { ...setup, seed: nextSeed(setup.seed) } });
  expect(room.round.players).toEqual(before.round.players.map(dealtAgain));
  expect(room.round.id).toBeGreaterThan(before.round.id);
});

test('a host who quits in its own game has lost that game when the room opens again', () => {
  const { room, ann, cat } = evening();
  room.start(ann, cat);
  const round = room.round.id;
  room.server.close(true);
  expect(cat.got('refused')).toEqual([{ type: 'refused', reason: 'closed', saved: true }]);
  room.restart();
  expect(cat.rejoin().seen.matches).toMatchObject([{ wins: [1, 1] }]);
  expect(cat.say('verdicts', { rounds: [round] }).got('verdicts')).toMatchObject([
    { verdicts: [{ winner: 1, reason: 'left' }] },
  ]);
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
    text.replace('"version":2', '"version":3'),
    text.slice(0, 99),
    text.replace('"wins":[1,0]', '"wins":[1]'),
  ];
  expect(texts.map(parseRoom)).toMatchObject([
    { fault: 'not-a-room' },
    { fault: 'newer' },
    { fault: 'damaged' },
    { where: 'matches.0.wins' },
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
    const players = room.round?.players.map(({ id }) => id) ?? room.match.players.filter(Boolean);
    expect(room.state.members.map(({ id }) => id)).toEqual(expect.arrayContaining(players));
  });
  fc.assert(property, { endOnFailure: true });
});

describe('a room that 1.1.0 saved', () => {
  const textOf = (name) => readFileSync(new URL(`released/1.1.0-${name}.json`, import.meta.url), 'utf8');

  function reopened(name) {
    const room = new TestRoom();
    room.restart(textOf(name));
    const stored = JSON.parse(textOf(name));
    return { room, stored, members: stored.members.map(({ token }) => room.join('Back', { token })) };
  }

  test('gives the start of each seat to whoever sits there', () => {
    const stored = JSON.parse(textOf('knockout'));
    const handicap = [9, 12].map((level) => ({ level, height: level - 8 }));
    const { members } = parseRoom(JSON.stringify({ ...stored, options: { ...stored.options, handicap } })).saved;
    expect(members.map((member) => member.handicap)).toMatchObject([
      handicap[0],
      handicap[0],
      { ...handicap[1], speed: 3, ghost: true },
      handicap[1],
      { level: null },
    ]);
  });

  test('in the middle of a knockout keeps all that it held, and is played to its end', () => {
    const { room, stored, members } = reopened('knockout');
    const [ann, bob, cat, dan] = members;
    const { handicap: _, ...options } = stored.options;
    expect(ann.seen).toMatchObject({
      ...{ id: stored.id, host: ann.id, options, pin: '4821', stopped: 'broken' },
      ...{ held: ['knockout-2-1'], featured: 'knockout-4-1' },
      members: [
        { name: 'Ann' },
        { name: 'Bob' },
        { name: 'Cat', handicap: { speed: 3, ghost: true } },
        { name: 'Dan' },
      ],
      matches: [
        { players: [bob.id, cat.id], wins: [0, 1], rounds: [10] },
        { players: [ann.id, dan.id], wins: [1, 0], rounds: [12] },
      ],
    });
    expect([ann.event, bob.seen.stopped]).toMatchObject([stored.event, null]);
    expect(room.join('Eve', { pin: '4821', formerToken: stored.departed[0].token }).id).toBe(5);

    room.settle(ann, dan);
    // Each game that was played has used up one seed, and so has the one that was running.
    const played = [
      'running',
      ...stored.event.races,
      ...[...stored.event.duels, ...stored.matches].flatMap(({ rounds }) => rounds),
    ];
    expect(ann.round.players[0].setup.seed).toBe(played.reduce((seed) => nextSeed(seed), stored.options.seed));
    room.settle(cat, bob);
    ann.send({ type: 'hold', match: 'knockout-2-1', held: false });
    for (const _ of [1, 2, 3]) room.settle(cat, ann);
    expect(room.results).toMatchObject({ finished: true, title: 'Club night', matches: { length: 4 } });
    expect(room.results.standings[0]).toMatchObject({ name: 'Cat', gamesWon: 5 });
    expect(parseRoom(room.saves.at(-1)).saved.event).toEqual(room.event);
  });

  test('tells the verdicts that it kept, voids the round that was running, and says nothing of older ones', () => {
    const [ann] = reopened('knockout').members;
    expect(ann.say('verdicts', { rounds: [9, 10, 11, 13] }).got('verdicts')).toEqual([
      {
        type: 'verdicts',
        verdicts: [
          { round: 10, winner: 1, reason: 'conceded', scores: [0, 61] },
          { round: 11, winner: 0, reason: 'conceded', scores: [60, 0] },
        ],
        voided: [13],
      },
    ]);
  });

  test('in winner stays keeps its seats, its table and its series', () => {
    const { room, members } = reopened('winner-stays');
    const [ann, bob] = members;
    expect([pairings(room), room.match.wins]).toEqual([
      ['Ann-Bob', 'Cat-'],
      [1, 0],
    ]);
    room.settle(ann, bob);
    expect(room.results.matches).toMatchObject([
      { winner: 'Bob', wins: [0, 2] },
      { winner: 'Ann', wins: [2, 0] },
    ]);
  });

  test('is refused with the place of a bad value', () => {
    const text = textOf('knockout');
    const damaged = [
      text.replace('"cpu":false', '"cpu":0'),
      text.replace('"wins":[0,1],"draws"', '"wins":[1],"draws"'),
    ];
    expect(damaged.map(parseRoom)).toMatchObject([{ where: 'members.0.cpu' }, { where: 'matches.0.wins' }]);
  });
});

test('a room that 2.0.0 saved in a double elimination keeps all that it held, and goes on', () => {
  const text = readFileSync(new URL('released/2.0.0-double-elimination.json', import.meta.url), 'utf8');
  const { format: _format, version: _version, ...stored } = JSON.parse(text);
  expect(parseRoom(text).saved).toMatchObject(stored);
  const room = new TestRoom();
  room.restart(text);
  const [ada, ben] = stored.members.map(({ token, device }) => room.join('Back', { token, device }));
  room.settle(ada, ben);
  expect(room.event.duels.at(-1)).toMatchObject({ key: 'upper-1-1', wins: [0, 2], winner: ada.id });
});
