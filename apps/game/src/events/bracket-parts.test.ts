import { DEFAULT_OPTIONS, DEFAULT_PLAN, emptyEvent, scheduleOf } from '@longbar/match';
import { expect, test } from 'vitest';
import { started } from '../../../../packages/match/src/event.fixture';
import { bracketParts, partToShow, showsBracket } from './bracket-parts';

function eventOf(format, count) {
  const entrants = Array.from({ length: count }, (_, index) => ({ id: index + 1, name: `P${index + 1}` }));
  return { ...emptyEvent(1, DEFAULT_OPTIONS), plan: { ...DEFAULT_PLAN, format, thirdPlace: true }, entrants };
}

const SIZES = [
  { columns: 3, rows: 4 },
  { columns: 2, rows: 8 },
  { columns: 4, rows: 8 },
];

test.each(['knockout', 'double-elimination'])(
  'the parts of a %s fit, and have every match, none on another',
  (format) => {
    for (let count = 2; count <= 32; count++) {
      const event = eventOf(format, count);
      const keys = scheduleOf(event).fixtures.flatMap(({ key, bye }) => (bye ? [] : key));
      for (const size of SIZES) {
        const parts = bracketParts(event, size);
        expect(new Set(parts.flatMap(({ matches }) => matches.map(({ fixture }) => fixture.key)))).toEqual(
          new Set(keys),
        );
        const misplaced = parts.flatMap(({ matches }) =>
          matches.filter(
            (match) =>
              match.column >= size.columns ||
              match.row + 1 > size.rows ||
              matches.some(
                (other) => other !== match && other.column === match.column && Math.abs(other.row - match.row) < 1,
              ),
          ),
        );
        expect(misplaced, `${count} in ${size.columns} by ${size.rows}`).toEqual([]);
      }
    }
  },
);

test('with no limit each bracket is one part, and a table has none', () => {
  const shapes = (format) => bracketParts(eventOf(format, 32)).map(({ side, columns, rows }) => [side, columns, rows]);
  expect([shapes('knockout'), shapes('double-elimination'), shapes('round-robin')]).toEqual([
    [['main', 5, 16]],
    [
      ['upper', 6, 16],
      ['lower', 8, 8],
    ],
    [],
  ]);
});

test('a bracket opens at the part with the entrant’s next match, or else the first that is to be played', () => {
  const event = eventOf('double-elimination', 32);
  const parts = bracketParts(event, SIZES[0]);
  expect([1, 4, 2, 3, 99, undefined].map((id) => partToShow(event, parts, id))).toEqual([0, 1, 2, 3, 0, 0]);
});

test('an event that is ended during its window has no bracket', () => {
  const { room, host } = started('knockout', 4, { plan: { seeding: 'window' } });
  expect([showsBracket(room.event), bracketParts(room.event).length]).toEqual([true, 1]);
  host.send({ type: 'event', action: 'end' });
  expect([showsBracket(room.event), bracketParts(room.event).length]).toEqual([false, 0]);
});
