import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emptyEvent } from '../model/event';
import { DEFAULT_PLAN } from '../model/options';
import { QUICK } from '../stacker.fixture';
import { consequencesOf, withDuel, withLatecomer, withRace, withRuling, withSeed } from './changes';
import { isPending } from './fixture';
import { scheduleOf } from './formats';
import { resultsOf } from './results';

const range = (count) => Array.from({ length: count }, (_, index) => index + 1);

function eventOf(format, count, plan) {
  const entrants = range(count).map((id) => ({ id, name: `P${id}` }));
  return { ...emptyEvent(1, QUICK), plan: { ...DEFAULT_PLAN, format, seeding: 'hand', ...plan }, entrants };
}

function win(event, winner, loser, wins = [1, 0]) {
  const players = [winner, loser];
  const { key } = scheduleOf(event).fixtures.find((each) => players.every((id) => each.players.includes(id)));
  return withDuel(event, { key, players, wins, winner, rounds: [] });
}

function playOut(event, choose = Math.min) {
  const next = scheduleOf(event).fixtures.find((each) => isPending(each) && !each.players.includes(null));
  if (!next) return event;
  const winner = choose(...next.players);
  return playOut(
    win(
      event,
      winner,
      next.players.find((id) => id !== winner),
    ),
    choose,
  );
}

function raced(event, key, order) {
  const result = { frame: 1, score: 1, lines: 1, level: 0, ending: 'topout' };
  return withRace(event, { key, round: 1, finishers: order.map((id, index) => ({ id, place: index + 1, result })) });
}

const places = (event) => scheduleOf(event).standings.map(({ place, id }) => [place, id]);

test.each(range(31).map((count) => count + 1))(
  'in a knockout of %i, the top seeds get the byes and 1 meets 2 last',
  (count) => {
    const first = scheduleOf(eventOf('knockout', count)).fixtures.filter(({ stage }) => stage === 1);
    const byes = first.filter(({ bye }) => bye).map(({ players }) => players[0]);
    expect(byes.sort((a, b) => a - b)).toEqual(range(2 * first.length - count));
    for (const { players, bye } of first) if (!bye) expect(players[0] + players[1]).toBe(2 * first.length + 1);
    const { matches, standings, finished } = resultsOf(playOut(eventOf('knockout', count)));
    expect([finished, matches.length, matches.at(-1).players]).toEqual([true, count - 1, ['P1', 'P2']]);
    expect(standings.map(({ place }) => place).slice(0, 5)).toEqual([1, 2, 3, 3, 5].slice(0, count));
  },
);

test('only the final of a knockout needs its own number of wins', () => {
  const { fixtures } = scheduleOf({ ...eventOf('knockout', 4, { finalFirstTo: 3 }), firstTo: 2 });
  expect(fixtures.map(({ firstTo }) => firstTo)).toEqual([2, 2, 3]);
});

test.each(range(31).map((count) => count + 1))(
  'in a round robin of %i, all meet once, and nobody twice in a stage',
  (count) => {
    const { fixtures } = scheduleOf(eventOf('round-robin', count));
    expect(new Set(fixtures.map(({ key }) => key)).size).toBe((count * (count - 1)) / 2);
    expect(new Set(fixtures.flatMap(({ stage, players }) => players.map((id) => `${stage} ${id}`))).size).toBe(
      count * (count - 1),
    );
    expect(fixtures.find(({ key }) => key === 'pair-1-2').stage).toBe(fixtures.at(-1).stage);
  },
);

test('a round robin breaks ties by the matches among the tied, game difference, games won and seed', () => {
  const results = (list) => list.reduce((event, result) => win(event, ...result), eventOf('round-robin', 4));
  const order = (list) => places(results(list)).map(([, id]) => id);
  expect(
    order([
      [2, 1, [2, 1]],
      [1, 3, [2, 0]],
      [1, 4, [2, 0]],
      [2, 3, [2, 1]],
      [4, 2, [2, 0]],
      [3, 4, [2, 1]],
    ]),
  ).toEqual([2, 1, 3, 4]);
  expect(
    order([
      [1, 2, [2, 1]],
      [2, 3, [2, 1]],
      [3, 1, [2, 0]],
    ]),
  ).toEqual([3, 2, 1, 4]);
  expect(
    order([
      [1, 4, [2, 0]],
      [2, 3, [3, 1]],
    ]),
  ).toEqual([2, 1, 3, 4]);
  expect(
    order([
      [3, 2],
      [2, 1],
      [1, 3],
    ]),
  ).toEqual([1, 2, 3, 4]);
});

test('a qualifier comes first, and seeds the bracket', () => {
  const event = eventOf('knockout', 4, { seeding: 'qualifier' });
  expect(scheduleOf(event).fixtures.map(({ players }) => players)).toEqual([range(4), ...Array(3).fill([null, null])]);
  const seeded = scheduleOf(raced(event, 'qualifier', [3, 1, 4, 2]));
  expect(seeded.fixtures.slice(1, 3).map(({ players }) => players)).toEqual([
    [3, 2],
    [1, 4],
  ]);
});

test('a cup adds up points, and the latest race breaks a tie', () => {
  const cup = raced(raced(eventOf('race', 3, { races: 2 }), 'race-1', [1, 2, 3]), 'race-2', [2, 1, 3]);
  expect(scheduleOf(cup)).toMatchObject({
    finished: true,
    standings: [
      { id: 2, points: 5 },
      { id: 1, points: 5 },
      { id: 3, points: 2 },
    ],
  });
});

test('a correction names the results that rested on the old one, and drops only those', () => {
  const before = playOut(eventOf('knockout', 8));
  const after = withRuling(before, 'knockout-8-1', [8, 1]);
  const { dropped } = consequencesOf(before, after, [], 'knockout-8-1');
  expect(dropped.map(({ key }) => key)).toEqual(['knockout-4-1', 'knockout-2-1']);
  expect([after.duels.length, scheduleOf(after).finished]).toEqual([5, false]);
  expect(after.duels[0]).toMatchObject({ winner: 8, wins: [0, 1], ruling: 'corrected' });
});

test('a correction names a later match that has begun', () => {
  const before = win(win(eventOf('knockout', 4), 1, 4), 2, 3);
  const final = { key: 'knockout-2-1', players: [1, 2], playing: true };
  const { calledOff } = consequencesOf(before, withRuling(before, 'knockout-4-2', null), [final], 'knockout-4-2');
  expect(calledOff.map(({ key }) => key)).toEqual([final.key]);
});

test('a latecomer or a new seed is taken only where nothing that was played is undone', () => {
  const late = { id: 9, name: 'Late' };
  const event = win(eventOf('knockout', 6), 4, 5);
  expect(scheduleOf(withLatecomer(event, late, [])).fixtures[2].players).toEqual([2, 9]);
  expect(withLatecomer(win(win(event, 3, 6), 2, 3), late, [])).toBeNull();
  expect(withLatecomer(win(eventOf('knockout', 4), 1, 4), late, [])).toBeNull();
  expect(withLatecomer(eventOf('race', 32), { id: 33, name: 'Late' }, [])).toBeNull();
  expect(withLatecomer(win(eventOf('round-robin', 4), 1, 4), late, []).duels).toHaveLength(1);
  expect([scheduleOf(withSeed(event, 2, 0, [])).seeds, withSeed(event, 5, 0, [])]).toEqual([[2, 1, 3, 4, 5, 6], null]);
});

test('whoever withdraws, a knockout and a round robin end with one champion', () => {
  const property = fc.property(
    fc.constantFrom('knockout', 'round-robin'),
    fc.integer({ min: 2, max: 12 }),
    fc.uniqueArray(fc.integer({ min: 1, max: 12 })),
    (format, count, withdrawn) => {
      const { finished, standings } = scheduleOf(playOut({ ...eventOf(format, count), withdrawn }, Math.max));
      const remaining = range(count).filter((id) => !withdrawn.includes(id));
      const champions = standings.filter(({ place }) => place === 1).map(({ id }) => id);
      expect([finished, champions]).toEqual([true, [remaining.at(-1) ?? 1]]);
    },
  );
  fc.assert(property);
});
