import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withLatecomer, withSeed, withWithdrawal } from './entries';
import { scheduleOf } from './formats';
import { eventOf, places, playOut, raced, range, win, winners } from './formats.fixture';
import { withDuel } from './result-log';
import { resultsOf } from './results';

const without = (event, ...ids) => ids.reduce((before, id) => withWithdrawal(before, id, []), event);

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

test('a round robin breaks ties by the matches among the tied, game difference and games won', () => {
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
});

test('a table names the figure that broke each tie, and none where there was no tie or it stands', () => {
  const broken = (event) => Object.fromEntries(scheduleOf(event).tiebreaks);
  const results = (count, list) => list.reduce((event, each) => win(event, ...each), eventOf('round-robin', count));
  const circle = (...scores) =>
    results(
      3,
      scores.map((wins, index) => [index + 1, ((index + 1) % 3) + 1, wins]),
    );
  expect(
    broken(
      results(3, [
        [1, 2],
        [2, 3],
      ]),
    ),
  ).toEqual({
    1: { by: 'among-tied', figure: 1 },
    2: { by: 'among-tied', figure: 0 },
  });
  expect(broken(circle([2, 1], [2, 1], [2, 0]))).toEqual({
    3: { by: 'game-difference', figure: 1 },
    2: { by: 'game-difference', figure: 0 },
    1: { by: 'game-difference', figure: -1 },
  });
  expect(broken(circle([1, 0], [1, 0], [1, 0]))).toEqual({});
  const qualified = raced(eventOf('round-robin', 2, { seeding: 'qualifier' }), 'qualifier', [2, 1]);
  expect(broken(qualified)).toEqual({ 2: { by: 'qualifier', figure: 1 }, 1: { by: 'qualifier', figure: 2 } });
  const cup = raced(raced(eventOf('race', 3, { races: 2 }), 'race-1', [1, 2, 3]), 'race-2', [2, 1, 3]);
  expect(broken(cup)).toEqual({ 2: { by: 'race', race: 2, figure: 3 }, 1: { by: 'race', race: 2, figure: 2 } });
});

test('players whom no result parts share a place, unless a qualifier does', () => {
  const circle = (event) => win(win(win(event, 3, 2), 2, 1), 1, 3);
  expect(winners(circle(eventOf('round-robin', 3)))).toEqual([1, 2, 3]);
  const qualified = raced(eventOf('round-robin', 3, { seeding: 'qualifier' }), 'qualifier', [[2, 3], 1]);
  expect(winners(circle(qualified))).toEqual([2, 3]);
  expect(places(raced(eventOf('race', 3), 'race-1', [[1, 2], 3]))).toEqual([
    [1, 1],
    [1, 2],
    [3, 3],
  ]);
  const duel = (winner, loser) => ({
    key: `match-${winner}`,
    players: [winner, loser],
    wins: [1, 0],
    winner,
    rounds: [],
    games: [],
  });
  expect(winners({ ...eventOf('winner-stays', 4), duels: [duel(1, 2), duel(3, 4)], ended: true })).toEqual([1, 3]);
});

test('nobody gains by staying away: a walkover counts as the wins needed to nil, also one that 1.1.0 stored', () => {
  const stored = {
    key: 'pair-1-2',
    players: [1, 2],
    wins: [0, 0],
    winner: 1,
    rounds: [],
    games: [],
    ruling: 'walkover',
  };
  const event = withDuel({ ...eventOf('round-robin', 3), firstTo: 2 }, stored);
  expect(places(win(win(event, 2, 3, [2, 1]), 3, 1, [2, 1]))).toEqual([
    [1, 1],
    [2, 3],
    [3, 2],
  ]);
});

test('where neither player is there both lose, and in a bracket the next opponent has a bye', () => {
  const table = scheduleOf(without(eventOf('round-robin', 4), 3, 4)).standings;
  expect(table.slice(2)).toMatchObject([3, 4].map((id) => ({ id, place: 3, wins: 0, losses: 3 })));
  const bracket = win(without(eventOf('knockout', 4), 3, 2), 4, 1);
  expect([winners(bracket), places(bracket)]).toEqual([
    [4],
    [
      [1, 4],
      [2, 1],
      [2, 2],
      [2, 3],
    ],
  ]);
});

test('someone who has played on after a walkover keeps it on leaving, also in an event that 1.1.0 stored', () => {
  const inFinal = win(win(without(eventOf('knockout', 8), 8), 4, 5), 1, 4);
  for (const event of [without(inFinal, 1), { ...inFinal, withdrawn: [8, 1] }])
    expect(resultsOf(event, 'room').matches.map(({ winner }) => winner)).toEqual(['P1', 'P4', 'P1']);
});

test.each(['knockout', 'double-elimination', 'round-robin', 'race', 'winner-stays'])(
  '%s that is ended with no result has no winner',
  (format) => {
    expect(scheduleOf({ ...eventOf(format, 3), ended: true })).toMatchObject({ finished: true, winners: [] });
  },
);

test('a knockout that is ended with three still in has no winner, nor has a race with no checked game', () => {
  const ended = { ...win(eventOf('knockout', 4), 1, 4), ended: true };
  expect([winners(ended), places(ended)]).toEqual([
    [],
    [
      [1, 1],
      [1, 2],
      [1, 3],
      [4, 4],
    ],
  ]);
  const { winners: none, matches } = resultsOf(raced(eventOf('race', 2), 'race-1', [[1, 2]], [1, 2]), 'room');
  expect([none, matches[0].winner]).toEqual([[], '']);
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

test('whoever withdraws, a bracket and a round robin end, and only someone who is there wins', () => {
  const property = fc.property(
    fc.constantFrom('knockout', 'double-elimination', 'round-robin'),
    fc.integer({ min: 2, max: 12 }),
    fc.uniqueArray(fc.integer({ min: 1, max: 12 })),
    (format, count, withdrawn) => {
      const { finished, winners } = scheduleOf(playOut({ ...eventOf(format, count), withdrawn }, Math.max));
      const remaining = range(count).filter((id) => !withdrawn.includes(id));
      fc.pre(remaining.length > 0);
      expect([finished, winners.map(({ id }) => id)]).toEqual([true, remaining.slice(-1)]);
    },
  );
  fc.assert(property);
});
