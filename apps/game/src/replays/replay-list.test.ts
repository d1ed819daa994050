// @vitest-environment happy-dom
import { PRESETS, recordingOf, replayed, resultOf } from '@longbar/engine';
import { formatReplay } from '@longbar/match';
import { expect, test } from 'vitest';
import { button, choose, openApp, pass, press, textsOf } from '../app/app.fixture';
import { replayOf, SETUP } from '../app/services.fixture';

test('the list is sorted and filtered, marks practice, and keeps its place while a replay is watched', async () => {
  const [player] = replayOf(300).players;
  const files = Object.fromEntries(
    [1, 2, 3, 4, 5, 6, 7, 8].map((day) => [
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
  await press('Records', 'Replays');
  expect(days()).toEqual(['Day8', 'Day7', 'Day6', 'Day5', 'Day4', 'Day3']);
  expect(textsOf('button', /^Day.*Practice/)).toEqual([expect.stringMatching(/^Day3/)]);
  await choose('Show', 'Solo');
  await choose('Sort by', 'Oldest');
  expect(days()).toEqual(['Day1', 'Day2', 'Day4', 'Day5', 'Day6', 'Day7']);
  await choose('Page', '2/2');
  await press(/^Day8/, 'Watch');
  expect(textsOf('img', 'Your well')).toHaveLength(1);
  await press('Back');
  expect(days()).toEqual(['Day8']);
  expect(document.activeElement).toBe(button(/^Day8/));
});

test('a drill’s replay has the drill’s name in the list and the viewer, unless the drill is unknown', async () => {
  const fileOf = (drill, day) =>
    formatReplay({ ...replayOf(300, `2026-05-0${day}T12:00:00.000Z`), kind: 'practice', drill });
  await openApp({ files: { 'replays/a.longbar': fileOf('dig', 2), 'replays/b.longbar': fileOf('constructor', 1) } });
  await press('Records', 'Replays');
  expect(textsOf('button', /^Mira/)).toEqual([expect.stringContaining('Dig'), expect.stringContaining('Practice')]);
  await press(/Dig/, 'Watch');
  expect(textsOf('heading')).toEqual(['Dig']);
});

test.each([
  ['an NES game', {}, '600.', 1],
  ['mode B', { mode: 'B' }, '600.', 0],
  ['a game with hold', { rules: PRESETS.assisted }, '600.', 0],
  ['a game in which no piece landed', {}, '10.', 0],
])('Review is offered only where it can grade: %s', async (_, changes, inputs, offers) => {
  const play = replayed({ setup: { ...SETUP, ...changes }, inputs, attacks: [] });
  const players = [{ name: 'Mira', recording: recordingOf(play), result: resultOf(play.game) }];
  await openApp({ files: { 'replays/a.longbar': formatReplay({ ...replayOf(0), players }) } });
  await press('Records', 'Replays', /^Mira/);
  expect(textsOf('button', 'Review')).toHaveLength(offers);
  await press('Watch');
  expect([textsOf('slider').length, textsOf('button', 'Review').length]).toEqual([1, offers]);
});

test.each([
  ['the list of replays', ['Replays', /^Mira/, 'Watch']],
  ['the high scores', [/^Mira/]],
])('a replay that is slow to load does not open once the player has left %s', async (_, presses) => {
  const replay = replayOf(300);
  const score = { ...replay.players[0].result, id: 'a', setup: SETUP, name: 'Mira', date: replay.date };
  const delays = {};
  await openApp({
    files: {
      'replays/a.longbar': formatReplay(replay),
      'scores.json': JSON.stringify({ version: 1, scores: [score] }),
    },
    delays,
  });
  await press('Records', 'Replays', 'High scores', ...presses.slice(0, -1));
  delays['replays/a.longbar'] = 1000;
  await press(presses.at(-1));
  await pass(1000);
  expect(textsOf('slider')).toHaveLength(1);

  delays['replays/a.longbar'] = 0;
  await press('Back', 'High scores', ...presses.slice(0, -1));
  delays['replays/a.longbar'] = 1000;
  await press(presses.at(-1), 'Back');
  await pass(1000);
  expect(textsOf('slider')).toHaveLength(0);
});
