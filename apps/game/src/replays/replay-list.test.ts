// @vitest-environment happy-dom
import { formatReplay } from '@longbar/match';
import { expect, test } from 'vitest';
import { button, choose, openApp, press, textsOf } from '../app/app.fixture';
import { replayOf } from '../app/services.fixture';

test('the list is sorted and filtered, marks practice, and keeps its place while a replay is watched', async () => {
  const [player] = replayOf(300).players;
  const files = Object.fromEntries(
    [1, 2, 3, 4, 5, 6, 7].map((day) => [
      `replays/r${day}.longbar`,
      formatReplay({
        date: `2026-05-0${day}T12:00:00.000Z`,
        kind: day === 3 ? 'practice' : 'solo',
        players: [{ ...player, name: `Day${day}` }],
        winner: null,
      }),
    ]),
  );
  await openApp({ files });
  const days = () => textsOf('button', /^Day/).map((row) => row.slice(0, 4));
  await press('Replays');
  expect(days()).toEqual(['Day7', 'Day6', 'Day5', 'Day4', 'Day3']);
  expect(textsOf('button', /^Day.*Practice/)).toEqual([expect.stringMatching(/^Day3/)]);
  await choose('Show', 'Solo');
  await choose('Sort by', 'Oldest');
  expect(days()).toEqual(['Day1', 'Day2', 'Day4', 'Day5', 'Day6']);
  await choose('Page', '2/2');
  await press(/^Day7/, 'Watch');
  expect(textsOf('img', 'Your well')).toHaveLength(1);
  await press('Back');
  expect(days()).toEqual(['Day7']);
  expect(document.activeElement).toBe(button(/^Day7/));
});
