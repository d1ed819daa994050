import { BracketsManager } from 'brackets-manager';
import { InMemoryDatabase } from 'brackets-memory-db';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withLatecomer, withWithdrawal } from './entries';
import { scheduleOf } from './formats';
import { eventOf, places, playOut, range, win, winners } from './formats.fixture';
import { resultsOf } from './results';
import { previewOf } from './rulings';

const DOUBLE = 'double-elimination';
const without = (event, ...ids) => ids.reduce((before, id) => withWithdrawal(before, id, []), event);
const played = (event) => scheduleOf(event).fixtures.filter(({ result }) => result);
const playAll = (event, ...results) => results.reduce((before, result) => win(before, ...result), event);

/** Picks winners by a seeded coin. */
function coin(seed) {
  let state = seed;
  return (...players) => {
    state = (state * 48_271) % 2_147_483_647;
    return players[(state >> 8) % 2];
  };
}

/** Gives our results to brackets-manager, which must have the same two players ready in the same stage each time. */
async function expectSameAsOracle(event) {
  const count = event.entrants.length;
  const size = 2 ** Math.ceil(Math.log2(count));
  const isDouble = event.plan.format === DOUBLE;
  const storage = new InMemoryDatabase();
  const manager = new BracketsManager(storage);
  const drops = ['natural', 'reverse', 'half_shift', 'reverse'].slice(0, Math.log2(size) - 1);
  await manager.create.stage({
    tournamentId: 0,
    name: 'Oracle',
    type: isDouble ? 'double_elimination' : 'single_elimination',
    seeding: range(size).map((id) => (id <= count ? `P${id}` : null)),
    settings: isDouble
      ? { seedOrdering: ['inner_outer', ...drops], grandFinal: 'double' }
      : { seedOrdering: ['inner_outer'], consolationFinal: true },
  });
  const rounds = await storage.select('round');
  const groups = { main: 0, 'third-place': 1, upper: 0, lower: 1, final: 2 };
  for (const { bracket, stage, result } of played(event)) {
    const number = bracket.name === 'third-place' ? 1 : stage;
    const round = rounds.find((each) => each.group_id === groups[bracket.name] && each.number === number);
    const sidesOf = ({ opponent1, opponent2 }) => [opponent1, opponent2].map((side) => (side?.id ?? -1) + 1);
    const matches = await storage.select('match', { round_id: round.id });
    const match = matches.find((each) => sidesOf(each).includes(result.winner));
    expect(sidesOf(match).sort()).toEqual(result.players.toSorted());
    const side = sidesOf(match)[0] === result.winner ? 'opponent1' : 'opponent2';
    await manager.update.match({ id: match.id, [side]: { result: 'win' } });
  }
  // The oracle numbers the ranks without gaps, where we skip those that are shared.
  const ranks = [...new Set(places(event).map(([place]) => place))];
  const theirs = (await manager.get.finalStandings(0)).map(({ name, rank }) => `${rank} ${name}`);
  const ours = places(event).map(([place, id]) => `${ranks.indexOf(place) + 1} P${id}`);
  expect(ours.sort()).toEqual(theirs.sort());
}

const COUNTS = range(32).slice(2);

test.each(COUNTS)('a double elimination of %i has the matches and places of brackets-manager', async (count) => {
  await expectSameAsOracle(playOut(eventOf(DOUBLE, count), coin(count)));
});

test.each([4, 5, 7, 12, 16, 27])('so has a knockout of %i with a match for third place', async (count) => {
  await expectSameAsOracle(playOut(eventOf('knockout', count, { thirdPlace: true }), coin(count)));
});

test('all but the winner lose twice, in 2n - 2 matches, or one more if the lower bracket wins the final', () => {
  const property = fc.property(fc.integer({ min: 2, max: 32 }), fc.integer({ min: 1, max: 1e9 }), (count, seed) => {
    const { matches, standings, winners } = resultsOf(playOut(eventOf(DOUBLE, count), coin(seed)), 'room');
    const [final, second] = matches.filter(({ bracket }) => bracket === 'final');
    const upperWinner = matches.findLast(({ bracket }) => bracket === 'upper').winner;
    expect(second !== undefined).toBe(final.winner !== upperWinner);
    expect([matches.length, winners]).toEqual([2 * count - (second ? 1 : 2), [(second ?? final).winner]]);
    expect(standings.slice(1).map(({ losses }) => losses)).toEqual(Array(count - 1).fill(2));
    expect(standings.map(({ place }) => place).slice(0, 9)).toEqual([1, 2, 3, 4, 5, 5, 7, 7, 9].slice(0, count));
  });
  fc.assert(property, { numRuns: 40 });
});

test.each([
  [8, 3],
  [16, 4],
  [32, 5],
])('of %i, no two can meet again before stage %i of the lower bracket', (count, stage) => {
  const { fixtures } = scheduleOf(eventOf(DOUBLE, count));
  const byKey = new Map(fixtures.map((fixture) => [fixture.key, fixture]));
  /** Each win or loss by which a player may have come to a seat. */
  const ways = (source) => (source ? [source, ...byKey.get(source.key).bracket.from.flatMap(ways)] : []);
  const mayMeetAgain = ({ bracket: { from } }) =>
    ways(from[0]).some((a) => ways(from[1]).some((b) => a.key === b.key && a.takes !== b.takes));
  expect(fixtures.find(mayMeetAgain)).toMatchObject({ stage, bracket: { name: 'lower' } });
});

test('the matches that lead to the final, and the final, need their own wins, and never fewer than earlier ones', () => {
  const needed = (format, plan) =>
    scheduleOf({ ...eventOf(format, 4, plan), firstTo: 2 }).fixtures.map(({ firstTo }) => firstTo);
  expect(needed('knockout', { semiFirstTo: 3, finalFirstTo: 4, thirdPlace: true })).toEqual([3, 3, 3, 4]);
  expect(needed(DOUBLE, { semiFirstTo: 3, finalFirstTo: 4 })).toEqual([2, 2, 2, 3, 3, 4]);
  expect(needed(DOUBLE, { semiFirstTo: 3 })).toEqual([2, 2, 2, 3, 3, 3]);
});

test('a knockout waits for its match for third place, and ended without it has a winner and a shared third', () => {
  const event = playAll(eventOf('knockout', 4, { thirdPlace: true }), [1, 4], [2, 3], [1, 2]);
  const order = (each) => places(each).join(' ');
  expect(scheduleOf(event).finished).toBe(false);
  expect([winners({ ...event, ended: true }), order({ ...event, ended: true })]).toEqual([[1], '1,1 2,2 3,3 3,4']);
  expect(order(win(event, 4, 3))).toBe('1,1 2,2 3,4 4,3');
  expect(order({ ...event, withdrawn: [3, 4] })).toBe('1,1 2,2 3,3 3,4');
  expect(order(playOut(eventOf('knockout', 3, { thirdPlace: true })))).toBe('1,1 2,2 3,3');
});

test('someone who withdraws loses in both brackets, and two who both do leave a bye in each', () => {
  const one = resultsOf(playOut(without(eventOf(DOUBLE, 4), 1)), 'room');
  expect([one.standings.at(-1), one.winners]).toMatchObject([{ name: 'P1', place: 4, losses: 2 }, ['P2']]);
  const two = playOut(without(eventOf(DOUBLE, 4), 1, 4));
  expect([places(two).join(' '), played(two).length]).toEqual(['1,2 2,3 3,1 3,4', 3]);
  expect(places(without(eventOf(DOUBLE, 2), 2)).join(' ')).toBe('1,1 2,2');
});

test('whoever withdraws and whenever, no match that was played stops counting, and everyone gets a place', () => {
  const steps = fc.array(fc.tuple(fc.nat(2), fc.nat(99)), { minLength: 10, maxLength: 30 });
  const property = fc.property(
    fc.constantFrom('knockout', DOUBLE),
    fc.integer({ min: 2, max: 12 }),
    steps,
    (format, count, list) => {
      let event = eventOf(format, count, { thirdPlace: true });
      let games = 0;
      for (const [action, number] of list) {
        const { due } = scheduleOf(event);
        const { players } = due[number % due.length] ?? {};
        const leaver = 1 + (number % count);
        if (action === 0 && !event.withdrawn.includes(leaver)) event = without(event, leaver);
        else if (players) [event, games] = [win(event, ...(action === 1 ? players : players.toReversed())), games + 1];
        expect(played(event).filter(({ result }) => !result.ruling)).toHaveLength(games);
      }
      const all = places(playOut(event)).map(([place]) => place);
      expect(all).toEqual(range(count).map((at) => 1 + all.filter((place) => place < all[at - 1]).length));
    },
  );
  fc.assert(property, { numRuns: 100 });
});

test('correcting the first final drops the second, and a latecomer is taken while that undoes nothing', () => {
  const event = playAll(eventOf(DOUBLE, 3), [2, 3], [1, 2], [2, 3], [2, 1], [2, 1]);
  const ruling = { type: 'result', match: 'final-1-1', places: [[1], [2]] };
  const { after, dropped } = previewOf(event, { matches: [], members: [], standIn: null }, ruling);
  expect([winners(event), winners(after), dropped.map(({ stage }) => stage)]).toEqual([[2], [1], [1, 2]]);
  const late = (before) => withLatecomer(before, { id: 5, name: 'Late' }, []);
  expect(played(late(win(eventOf(DOUBLE, 4), 2, 3)))).toHaveLength(1);
  expect(late(win(eventOf(DOUBLE, 4), 1, 4))).toBeNull();
});
