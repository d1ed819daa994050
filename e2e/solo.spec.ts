import { PRESETS } from '@longbar/engine';
import { expect, test } from './app';
import { takeControl } from './exact-play';
import { figure } from './parts';
import {
  button,
  choose,
  countBlocks,
  inMoreOptions,
  leftmost,
  pileUp,
  press,
  readWell,
  settingsFile,
  startSolo,
  wellOf,
} from './player';

test('a solo game runs to game over, shows its seed, enters the table and starts again from the keys @quick', async ({
  launch,
}) => {
  const { page } = await launch();
  await expect(page).toHaveTitle('Longbar');
  await startSolo(page, { level: 9, seed: 'a08809' });
  await expect(figure(page, 'level')).toHaveText('09');
  await expect(figure(page, 'L')).toHaveText('001');
  await pileUp(page);
  const summary = page.getByRole('dialog', { name: 'Game over' });
  await expect(summary).toContainText('A08809');
  await expect(summary).toContainText('Place 1');
  const score = Number(await figure(page, 'score').textContent());
  await expect(summary.getByLabel('Name')).toBeFocused();
  await expect(async () => {
    await page.keyboard.press('Enter');
    await expect(button(page, 'Play again')).toBeFocused({ timeout: 200 });
  }).toPass();
  await page.keyboard.press('Enter');
  await expect(summary).toBeHidden();
  await expect(figure(page, 'score')).toHaveText('000000');
  expect(Number(await figure(page, 'top').textContent())).toBe(score);
  await page.keyboard.press('Escape');
  await press(page, 'Quit', 'Back', 'Records');
  await expect(page.getByRole('row').nth(1)).toContainText(`1Player${score}`);
});

test('a cleared game earns a scene that can be skipped, and has one total in the records and the replays', async ({
  launch,
}) => {
  // After a hold, this seed gives a long bar and an L, which fill a row of this field.
  const rules = { ...PRESETS.assisted, width: 6, goal: 1 };
  const { page } = await launch({ files: settingsFile({ solo: { rules, mode: 'B', level: 9, seed: 'A08809' } }) });
  await press(page, 'Solo');
  await expect(page.getByText('Clear 1 line.')).toBeVisible();
  await press(page, 'Start');
  await page.keyboard.press('KeyC');
  await expect(figure(page, 'I')).toHaveText('001');
  for (const key of ['ArrowLeft', 'Space']) await page.keyboard.press(key, { delay: 50 });
  await expect(figure(page, 'L')).toHaveText('002');
  for (const key of ['KeyZ', 'ArrowRight', 'ArrowRight', 'Space']) await page.keyboard.press(key, { delay: 50 });
  const total = await page
    .getByRole('dialog', { name: 'Well played!' })
    .getByText(/^[\d,]+$/)
    .innerText();
  expect(total).toMatch(/^9,4\d\d$/);
  await press(page, 'Skip');
  await expect(page.getByRole('dialog', { name: 'Cleared!' })).toBeVisible({ timeout: 2000 });
  await expect(page.getByRole('img', { name: /^Chart/ })).toBeHidden();
  await press(page, 'Back', 'Back', 'Records');
  await expect(page.getByRole('row').nth(1)).toContainText(total);
  await press(page, 'Replays');
  await expect(button(page, new RegExp(`^Player: ${total}`))).toBeVisible();
});

test('set-up follows the arrows, and Enter goes from the level to the height and on to Start', async ({ launch }) => {
  const { page } = await launch({ files: settingsFile({ solo: { mode: 'B' } }) });
  await press(page, 'Solo');
  await button(page, 'Level 9').focus();
  const steps = [
    ['ArrowRight', 'Height 0'],
    ['ArrowLeft', 'Level 9'],
    ['ArrowDown', 'Level 19'],
    ['Enter', 'Height 0'],
    ['Enter', 'Start'],
  ] as const;
  for (const [key, name] of steps) {
    await page.keyboard.press(key);
    await expect(button(page, name)).toBeFocused();
  }
  await page.keyboard.press('Enter');
  await expect(figure(page, 'level')).toHaveText('19');
});

test('pause hides the well, and comes by itself when the focus goes or the machine stalls', async ({ launch }) => {
  const { page } = await launch();
  await startSolo(page, { mode: 'B', level: 0, height: 5 });
  await expect(figure(page, 'lines')).toHaveText('25');
  const causes = [
    () => page.keyboard.press('KeyP'),
    () => page.evaluate(() => dispatchEvent(new Event('blur'))),
    () =>
      page.evaluate(() => {
        for (const until = performance.now() + 1500; performance.now() < until; );
      }),
  ];
  for (const cause of causes) {
    await cause();
    await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
    expect(countBlocks(await readWell(wellOf(page)))).toBe(0);
    await page.keyboard.press('KeyP');
    await expect.poll(async () => countBlocks(await readWell(wellOf(page)))).toBeGreaterThan(40);
  }
});

test('a key that was down when the focus went does not stick', async ({ launch }) => {
  const { page } = await launch();
  await startSolo(page, { seed: '114104' });
  await page.evaluate(() => {
    dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowLeft', key: 'ArrowLeft' }));
    dispatchEvent(new Event('blur'));
  });
  await press(page, 'Resume');
  await expect.poll(async () => (await readWell(wellOf(page)))[0]).toBe('..........');
  expect(await leftmost(wellOf(page))).toBe(4);
});

test('the system’s key repeat moves nothing, and Caps Lock or a layout changes no binding', async ({ launch }) => {
  const { page } = await launch();
  await startSolo(page, { seed: '114104' });
  await page.evaluate(() => {
    const send = (type: string, code: string, key: string, repeat = false) =>
      dispatchEvent(new KeyboardEvent(type, { code, key, repeat }));
    for (const repeat of [false, true, true, true]) send('keydown', 'ArrowLeft', 'ArrowLeft', repeat);
    send('keyup', 'ArrowLeft', 'ArrowLeft');
    for (const type of ['keydown', 'keyup']) send(type, 'KeyZ', 'Y');
  });
  await expect
    .poll(async () => (await readWell(wellOf(page))).filter((row) => row.includes('#')).slice(-2))
    .toEqual(['....##....', '....#.....']);
  await expect(page.getByRole('main')).toContainText('Y · X Rotate');
});

test('hold and hard drop work under Assisted, and a custom field has its own size', async ({ launch }) => {
  const { page } = await launch({ files: settingsFile({ solo: { seed: 'A08809' } }) });
  await press(page, 'Solo');
  await inMoreOptions(page, () => choose(page, 'Rules', 'Assisted'));
  await press(page, 'Start');
  await page.keyboard.press('KeyC');
  await expect(figure(page, 'I')).toHaveText('001');
  await page.keyboard.press('Space');
  await expect(figure(page, 'L')).toHaveText('002');
  expect((await readWell(wellOf(page))).at(-1)).toBe('...####...');

  await page.keyboard.press('KeyP');
  await press(page, 'Quit');
  await press(page, 'More options');
  await choose(page, 'Rules', 'Custom');
  await press(page, 'Edit the rules…');
  await choose(page, 'Columns', '16');
  await choose(page, 'Rows', '40');
  await press(page, 'Done', 'Done', 'Start');
  await expect(wellOf(page)).toBeInViewport({ ratio: 1 });
  const rows = await readWell(wellOf(page));
  expect([rows[0]?.length, rows.length]).toEqual([16, 40]);
});

test('left alone, the title screen shows the CPU playing', async ({ launch }) => {
  const launched = await launch();
  const { page } = launched;
  await takeControl(launched);
  const well = page.getByRole('img', { name: /demonstration/ });
  const poster = await readWell(well);
  await page.clock.runFor(25_000);
  expect(await readWell(well)).not.toEqual(poster);
  await expect.poll(async () => countBlocks(await readWell(well))).toBeGreaterThan(8);
});
