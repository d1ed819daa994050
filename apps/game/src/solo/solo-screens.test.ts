// @vitest-environment happy-dom
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { button, choose, fill, holdKey, openApp, pass, pileUp, press, textsOf } from '../app/app.fixture';

test('a name typed at a high score goes on the score and its replay, can be changed, and is not the player’s', async () => {
  await openApp({ settings: { solo: { level: 9, seed: 'A08809' } } });
  await press('Solo', 'Start');
  await pileUp();
  await fill('Name', 'Noor');
  await press('Back', 'Back', 'Records');
  expect(textsOf('row', /Noor|Player/)).toEqual([expect.stringMatching(/^1Noor/)]);
  await press('Replays');
  expect(textsOf('button', /^(N|Player)/)).toEqual([expect.stringMatching(/^Noor/)]);
  await press('High scores', 'Change the name');
  await fill('Name', 'Kai');
  await press('Done', 'Kai');
  expect(textsOf('slider', 'Position')).toHaveLength(1);
  await press('Back');
  expect(document.activeElement).toBe(button('Kai'));
  await press('Replays');
  expect(textsOf('button', /^(N|Kai|Player)/)).toEqual([expect.stringMatching(/^Kai/)]);
  await press('Back', 'Settings');
  expect(screen.getByRole('textbox', { name: 'Your name' }).value).toBe('');
});

test('a bad seed is explained, and must be mended before a game can start', async () => {
  await openApp();
  await press('Solo', 'More options');
  await fill('Seed', '000123');
  await press('Done');
  expect(textsOf('alert')).toEqual([expect.stringContaining('0000 or 0001')]);
  expect(document.activeElement).toBe(screen.getByRole('textbox', { name: 'Seed' }));
});

test('game over offers the last ten pieces, the same seed and the replay, and the game counts as progress', async () => {
  const games = Array.from({ length: 20_000 }, (_, index) => `${Date.now() - 1e9 + index} nes/ntsc/A 18 9000 20 4 0`);
  await openApp({ files: { 'progress.json': JSON.stringify({ version: 1, seeded: true, games }) } });
  const summary = () => screen.getByRole('dialog', { name: 'Game over' }).textContent;
  await press('Solo', 'Level 18', 'Start');
  expect(document.body.textContent).toContain('Score');
  expect(document.body.textContent).not.toMatch(/Drought|Burn|Transition/);
  await pileUp();
  const [seed] = /Seed\w{6}/.exec(summary());
  await press('Replay');
  expect(textsOf('slider', 'Position')).toHaveLength(1);
  await press('Back', 'Last ten pieces');
  expect(textsOf('contentinfo')).toEqual([expect.stringContaining('Backspace Rewind')]);
  await pileUp();
  expect(summary()).not.toContain('Place');
  await press('Same pieces');
  await pileUp();
  expect(summary()).toContain(seed);
  await press('Back', 'Back', 'Practice', 'Progress');
  expect(textsOf('row', /^Ever/)).toEqual([expect.stringContaining('20,002')]);
});

test('Escape takes back a name that was typed at a high score or in its dialog', async () => {
  await openApp({ settings: { name: 'Mira', solo: { level: 9, seed: 'A08809' } } });
  await press('Solo', 'Start');
  await pileUp();
  await pass(3000);
  await fill('Name', 'Noor');
  await holdKey('Escape');
  expect(screen.getByRole('textbox', { name: 'Name' }).value).toBe('Mira');
  await holdKey('Escape');
  await press('Back', 'Records', 'Change the name');
  await fill('Name', 'Kai');
  await holdKey('Escape');
  expect([textsOf('dialog'), textsOf('row', /^1/)]).toEqual([[], [expect.stringMatching(/^1Mira/)]]);
});

test('choosing a ruleset keeps DAS only, and the rules have one name in the set-up, the game and the records', async () => {
  const name = 'NES, halt at 39, DAS only';
  await openApp({ settings: { solo: { level: 9, seed: 'A08809' } } });
  await press('Solo', 'More options');
  await choose('DAS only', 'On');
  expect(textsOf('button', 'Rules: NES')).toHaveLength(1);
  await choose('Rules', 'NES, double speed at 39');
  await choose('Rules', 'Custom');
  await press('Edit the rules…');
  await choose('Start from', 'NES, double speed at 39');
  await choose('Level cap', 'Halt');
  await press('Done');
  expect(textsOf('button', 'Rules: NES, halt at 39')).toHaveLength(1);
  await press('Done');
  expect(document.body.textContent).toContain(name);
  await press('Start');
  expect(screen.getByRole('main').textContent).toContain(name);
  await pileUp();
  await press('Back', 'Back');
  for (const path of [['Records'], ['Records', 'Replays'], ['Practice', 'Progress']]) {
    await press(...path);
    expect(textsOf('button', new RegExp(`${name} · Mode A`)), path[0]).toHaveLength(1);
    await press('Back');
  }
});
