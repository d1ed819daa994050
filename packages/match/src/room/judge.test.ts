import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chaseOf, judge } from './judge';

const A = { mode: 'A', attacks: false };
const B = { mode: 'B', attacks: false };
const NOBODY = [null, null];

/** Reads `topout frame=9 score=40`. */
function result(text) {
  const [state, ...figures] = text.split(' ');
  const named = figures.map((figure) => figure.split('=')).map(([name, value]) => [name, Number(value)]);
  const ending = state === 'playing' ? null : state;
  return { frame: 100, score: 0, lines: 0, level: 0, ending, ...Object.fromEntries(named) };
}

function brief(decision, names) {
  return decision ? `${names[decision.winner] ?? 'draw'} by ${decision.reason}` : 'open';
}

function judges(terms, table) {
  test.each(table)('%s against %s: %s', (first, second, expected) => {
    expect(brief(judge(terms, [result(first), result(second)], NOBODY), ['first', 'second'])).toBe(expected);
    expect(brief(judge(terms, [result(second), result(first)], NOBODY), ['second', 'first'])).toBe(expected);
  });
}

describe('mode A', () =>
  judges(A, [
    ['playing score=900', 'playing score=0', 'open'],
    ['playing score=900', 'topout score=899', 'first by score'],
    ['topout score=900', 'playing score=899', 'open'],
    ['topout score=900', 'playing score=900', 'open'],
    ['topout score=900', 'playing score=901', 'second by score'],
    ['topout score=900 frame=5', 'topout score=899 lines=50', 'first by score'],
    ['topout score=900', 'topout score=900 lines=9 frame=999', 'draw by level'],
  ]));

describe.each([false, true])('a halt, with attacks %s', (attacks) =>
  judges({ mode: 'A', attacks }, [
    ['halted score=900', 'playing score=899', 'open'],
    ['halted score=900', 'playing score=901', 'second by score'],
    ['halted score=900', 'topout score=899 frame=200', 'first by score'],
    ['halted score=900', 'halted score=900 frame=200', 'draw by level'],
  ]),
);

describe('mode B', () =>
  judges(B, [
    ['cleared frame=100', 'playing frame=99', 'open'],
    ['cleared frame=100', 'playing frame=100 score=9999', 'first by goal'],
    ['cleared frame=100', 'cleared frame=99', 'second by goal'],
    ['cleared frame=100', 'cleared frame=100 score=5', 'draw by level'],
    ['cleared frame=100', 'topout frame=5', 'first by goal'],
    ['topout lines=7', 'playing lines=7 score=9999', 'open'],
    ['topout lines=7 score=9999', 'playing lines=8', 'second by lines'],
    ['topout lines=7', 'topout lines=6 score=9999', 'first by lines'],
    ['topout lines=7 score=1', 'topout lines=7 score=2', 'second by score'],
    ['topout lines=7 frame=1', 'topout lines=7', 'draw by level'],
  ]));

describe('mode A with attacks', () =>
  judges({ ...A, attacks: true }, [
    ['playing', 'playing', 'open'],
    ['topout frame=100', 'playing frame=99 score=9999', 'open'],
    ['topout frame=100 score=9999', 'playing frame=100', 'second by survived'],
    ['topout frame=100', 'topout frame=99 score=9999', 'first by survived'],
    ['topout frame=100', 'topout frame=100 score=9999', 'draw by level'],
  ]));

describe('mode B with attacks', () =>
  judges({ ...B, attacks: true }, [
    ['cleared frame=100', 'playing frame=99', 'open'],
    ['cleared frame=100', 'topout frame=101', 'first by goal'],
    ['cleared frame=100', 'topout frame=100', 'first by goal'],
    ['cleared frame=100', 'topout frame=99', 'first by survived'],
    ['topout frame=100 lines=24', 'playing frame=101', 'second by survived'],
  ]));

test('a forfeit loses whatever the figures, and two are a draw', () => {
  const results = [result('playing score=900'), result('topout')];
  expect(judge(A, results, ['left', null])).toEqual({ winner: 1, reason: 'left' });
  expect(judge(A, results, [null, 'conceded'])).toEqual({ winner: 0, reason: 'conceded' });
  expect(judge(A, results, ['stalled', 'left'])).toEqual({ winner: null, reason: 'two-forfeits' });
});

test('a winner named from part of two games is the winner of the whole of them', () => {
  const game = fc.record({ gains: fc.array(fc.nat(2), { minLength: 1, maxLength: 6 }), seen: fc.nat(6) });
  const standing = ({ mode }, { gains }, frames) => {
    let now = result('playing frame=0');
    for (const gain of gains.slice(0, frames)) {
      if (now.ending) break;
      now = { ...now, frame: now.frame + 1, lines: now.lines + gain, score: now.score + gain ** 2 };
      if (mode === 'B' && now.lines >= 5) now.ending = 'cleared';
      else if (now.frame === gains.length) now.ending = 'topout';
    }
    return now;
  };
  const terms = fc.record({ mode: fc.constantFrom('A', 'B'), attacks: fc.boolean() });
  const property = fc.property(terms, fc.tuple(game, game), (terms, games) => {
    const whole = judge(
      terms,
      games.map((each) => standing(terms, each, 6)),
      NOBODY,
    );
    const part = judge(
      terms,
      games.map((each) => standing(terms, each, each.seen)),
      NOBODY,
    );
    expect(whole).not.toBeNull();
    if (part) expect(part.winner).toBe(whole.winner);
  });
  fc.assert(property, { numRuns: 3000 });
});

test.each([
  [A, 'topout score=900', 'playing score=400', { chaser: 1, figure: 'score', target: 900, toGo: 501 }],
  [A, 'playing score=900', 'topout score=900', { chaser: 0, figure: 'score', target: 900, toGo: 1 }],
  [B, 'topout lines=7', 'playing lines=5', { chaser: 1, figure: 'lines', target: 7, toGo: 3 }],
  [A, 'topout score=900', 'playing score=901', null],
  [A, 'topout score=900', 'topout', null],
  [B, 'cleared lines=25', 'playing', null],
  [{ ...A, attacks: true }, 'topout score=900', 'playing', null],
])('the chase-down in %o with %s and %s', (terms, first, second, chase) => {
  expect(chaseOf(terms, [result(first), result(second)])).toEqual(chase);
});
