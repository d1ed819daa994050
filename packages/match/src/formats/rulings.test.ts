import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FORMATS, SEEDINGS } from '../model/options';
import { DEFAULT_WINDOW, RANKINGS } from '../model/window';
import { placesOf } from './corrections';
import { scheduleOf } from './formats';
import { attempted, eventOf, playOut, raced, range, win, winners } from './formats.fixture';
import { resultsOf } from './results';
import { eventAfter, previewOf } from './rulings';
import { isQualifying } from './window';
import { withEndOfMatch } from './winner-stays';

const ROOM = { matches: [], members: range(12).map((id) => ({ id, name: `P${id}` })), standIn: null };
const give = (match, ...places) => ({ type: 'result', match, places: places.map((each) => [each].flat()) });
const keys = (list) => list.map(({ key }) => key);
const points = (event) => Object.fromEntries(scheduleOf(event).standings.map(({ id, points }) => [id, points]));

test('swapping the first two of a race leaves a tie for third as it was', () => {
  const event = raced(eventOf('race', 5), 'race-1', [1, 2, [3, 4, 5]]);
  const { after, moved } = previewOf(event, ROOM, give('race-1', 2, 1, [3, 4, 5]));
  expect([points(after), moved.map(({ id }) => id)]).toEqual([{ 1: 4, 2: 5, 3: 3, 4: 3, 5: 3 }, [2, 1]]);
});

test('a correction can make a tie, and pays by place also where there is no recording', () => {
  const event = raced(eventOf('race', 4), 'race-1', [1, 2, [3, 4]], [3, 4]);
  expect(points(event)).toEqual({ 1: 4, 2: 3, 3: 0, 4: 0 });
  expect(points(eventAfter(event, ROOM, give('race-1', 3, 1, 2, 4)))).toEqual({ 3: 4, 1: 3, 2: 2, 4: 0 });
  expect(winners(eventAfter(event, ROOM, give('race-1', [1, 2], [3, 4])))).toEqual([1, 2]);
});

test('a correction drops only the results that rested on the old one, and the opposite correction brings them back', () => {
  const before = playOut(eventOf('knockout', 8));
  const { after, dropped } = previewOf(before, ROOM, give('knockout-8-1', 8, 1));
  expect(keys(dropped)).toEqual(['knockout-8-1', 'knockout-4-1', 'knockout-2-1']);
  expect(resultsOf(after, 'room').matches[0]).toMatchObject({ winner: 'P8', wins: [0, 1], ruling: 'corrected' });
  expect(resultsOf(eventAfter(playOut(after), ROOM, give('knockout-8-1', 1, 8)), 'room')).toEqual(
    resultsOf(before, 'room'),
  );
});

test('a win for someone who has left is previewed with the next match, which it decides', () => {
  const before = { ...win(win(eventOf('knockout', 4), 1, 4), 2, 3), withdrawn: [3] };
  const final = { key: 'knockout-2-1', players: [1, 2], wins: [0, 0], rounds: [], games: [], playing: true };
  const { after, decided, calledOff } = previewOf(before, { ...ROOM, matches: [final] }, give('knockout-4-2', 3, 2));
  expect([keys(decided), calledOff, winners(after)]).toEqual([['knockout-4-2', 'knockout-2-1'], [final], [1]]);
});

test('a latecomer is previewed with the semi-final that was only called', () => {
  const semi = (key, players) => ({ key, players, wins: [0, 0], rounds: [], games: [], playing: false });
  const matches = [semi('knockout-4-1', [1, 4]), semi('knockout-4-2', [2, 3])];
  const { calledOff } = previewOf(
    eventOf('knockout', 4),
    { ...ROOM, matches },
    { type: 'enter', member: 5, entered: true },
  );
  expect(calledOff).toEqual(matches.slice(0, 1));
});

const pick = (list, number) => list[number % list.length];

/** Some order of the players, with ties if `number` says so. */
function shuffledPlaces(players, number, mayTie) {
  const order = players.map((_, index) => pick(players, index + number));
  return mayTie && number % 3 === 0
    ? [order.slice(0, 2), ...order.slice(2).map((id) => [id])]
    : order.map((id) => [id]);
}

/** Some of the entrants play a game, and now and then that is the end of the window. */
function playWindow(event, number) {
  const played = attempted(
    event,
    event.entrants.map(({ id }) => ((id + number) % 3 ? [(id * number) % 7] : [])),
  );
  if (number % 2) return played;
  const closed = { ...played, windowPhase: 'closed' };
  return event.plan.format === 'qualifier'
    ? closed
    : eventAfter(closed, ROOM, { type: 'seeds', cut: [null, 2, 4][number % 3] });
}

function playOne(event, number) {
  if (isQualifying(event)) return playWindow(event, number);
  const { key, kind, players, firstTo } = pick(scheduleOf(event).due, number) ?? {};
  if (!key) return event;
  const order = shuffledPlaces(players, number, kind === 'race');
  if (kind === 'race') return raced(event, key, order, number % 4 ? [] : order.at(-1));
  const winner = order[0][0];
  const wins = players.map((id) => (id === winner ? firstTo : number % firstTo));
  return withEndOfMatch(event, { key, players, wins, winner, rounds: [], games: [] });
}

const RULINGS = {
  correct: ({ key, kind, players }, number) =>
    give(key, ...shuffledPlaces(players.filter(Boolean), number, kind === 'race')),
  strike: ({ key }) => ({ type: 'result', match: key, places: null }),
  strikeGame: (_, number) => ({ type: 'strike', round: 1 + (number % 6), struck: true }),
  undo: ({ key }) => ({ type: 'undo', match: key }),
  enter: (_, number) => ({ type: 'enter', member: 1 + (number % 9), entered: number % 2 === 0 }),
  reseed: ({ players }, number) => ({ type: 'order', member: players[0] ?? 1, to: number % 5 }),
  end: () => ({ type: 'event', action: 'end' }),
};

/** The table must follow from the exported matches alone, and the podium from the table. */
function expectAgreement(event) {
  const { standings, matches, winners, finished, window } = resultsOf(event, 'room');
  expect(standings.map(({ name }) => name).sort()).toEqual((window ?? standings).map(({ name }) => name).sort());
  const isCup = ['race', 'party'].includes(event.plan.format);
  for (const { name, place, wins, losses, gamesWon, points } of standings) {
    const own = matches.filter(({ players }) => players.includes(name));
    const sum = (figure) => own.reduce((total, match) => total + figure(match, match.players.indexOf(name)), 0);
    expect(wins).toBe(own.filter((match) => match.winners.includes(name)).length);
    if (!isCup) expect([losses, gamesWon]).toEqual([own.length - wins, sum((match, seat) => match.wins[seat])]);
    else expect(points).toBeLessThanOrEqual(sum(({ places }, at) => places.length + 1 - places[at].place));
    if (finished) expect(place).toBe(1 + standings.filter((other) => other.place < place).length);
  }
  const first = standings.filter(({ place }) => place === 1).map(({ name }) => name);
  expect([[], ...(finished && (matches.length > 0 || window) ? [first] : [])]).toContainEqual(winners);
  for (const { ruling, wins, winner } of matches)
    if (ruling === 'walkover')
      expect([Math.min(...wins), Math.max(...wins) >= event.firstTo]).toEqual([0, winner !== '']);
}

function expectWholePreview(before, { after, dropped, decided, moved }) {
  const [was, is] = [before, after].map((event) => resultsOf(event, 'room'));
  const rowsOf = ({ standings }) => standings.map((row) => JSON.stringify(row));
  const changed = is.standings.filter((row) => !rowsOf(was).includes(JSON.stringify(row)));
  expect(moved.map(({ name }) => name)).toEqual(changed.map(({ name }) => name));
  const resultsIn = (event, but) =>
    scheduleOf(event)
      .fixtures.filter((fixture) => fixture.result && !but.includes(fixture))
      .map(({ key, result }) => [key, result.finishers ? placesOf(result).map((ids) => ids.toSorted()) : result.winner])
      .sort();
  expect(resultsIn(after, decided)).toEqual(resultsIn(before, dropped));
}

test.each(FORMATS)(
  'after every ruling in %s, table, podium, export and preview agree, and undoing restores them',
  (format) => {
    const actions = [...Object.keys(RULINGS), 'correct', 'correct', ...Array(8).fill('play')].filter(
      (name) => format !== 'winner-stays' || !['enter', 'reseed'].includes(name),
    );
    const script = fc.array(fc.tuple(fc.constantFrom(...actions), fc.nat(99)), { minLength: 8, maxLength: 30 });
    const plans = fc.record({
      seeding: fc.constantFrom(...SEEDINGS),
      races: fc.constantFrom(1, 3),
      semiFirstTo: fc.constantFrom(1, 2),
      finalFirstTo: fc.constantFrom(1, 3),
      thirdPlace: fc.boolean(),
      window: fc.constantFrom(...RANKINGS).map((rankBy) => ({ ...DEFAULT_WINDOW, rankBy, mark: 4 })),
    });
    let undone = 0;
    const property = fc.property(
      fc.integer({ min: 2, max: 8 }),
      plans,
      fc.constantFrom(1, 2),
      script,
      (count, plan, firstTo, steps) => {
        const seats = format === 'winner-stays' ? range(count - 1).map((id) => [id, id + 1]) : [];
        let event = { ...eventOf(format, count, plan), firstTo, seats };
        for (const [action, number] of steps) {
          const fixture =
            pick(scheduleOf(event).fixtures, number) ?? (format === 'qualifier' && { key: '', players: [] });
          const ruling = fixture && RULINGS[action]?.(fixture, number);
          const preview = ruling ? previewOf(event, ROOM, ruling) : 'unfit';
          const before = event;
          event = action === 'play' ? playOne(event, number) : (preview.after ?? event);
          expectAgreement(event);
          if (preview === 'unfit') continue;
          expectWholePreview(before, preview);
          const isStrike = ruling.type === 'strike' && !event.qualified;
          if (!(isStrike || ruling.type === 'result') || event === before) continue;
          const undo = isStrike ? { ...ruling, struck: false } : { type: 'undo', match: ruling.match };
          expect(eventAfter(event, ROOM, undo)).toEqual(before);
          undone += 1;
        }
      },
    );
    fc.assert(property, { numRuns: 150 });
    expect(undone).toBeGreaterThan(50);
  },
);
