import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, quit } from './app';
import { figure } from './parts';
import { look, test } from './phone';
import { button, choose, pileUp, press, readVerdict, settingsFile, startSolo, untilPlaying } from './player';
import { importReplay, tourReview, untilReviewed } from './review-tour';

test('a game is reviewed at one press, a mistake is tried again with keys, and the progress has its accuracy @quick', async ({
  launch,
}) => {
  const { page } = await launch();
  await startSolo(page, { level: 9, seed: '114104' });
  await pileUp(page);
  await press(page, 'Review');
  await untilReviewed(page);
  const accuracy = await figure(page, 'accuracy').innerText();
  expect(Number(accuracy)).toBeLessThan(60);
  await expect(page.getByText('It made a hole.')).toBeVisible();

  await press(page, 'The timeline of Player');
  const piece = async () => Number(await figure(page, 'piece').innerText());
  const before = await piece();
  await page.keyboard.press('ArrowLeft');
  await expect.poll(piece).toBe(before - 1);
  for (let step = 0; step < before; step++) await page.keyboard.press('ArrowLeft');
  for (let step = 0; step < 3; step++) await page.keyboard.press('ArrowRight');
  await expect.poll(piece).toBe(4);
  await press(page, 'Try it again');
  await expect(page.getByRole('dialog', { name: 'About the same' })).toBeVisible();
  await press(page, 'Try again');
  await page.keyboard.down('ArrowLeft');
  await expect(page.getByRole('dialog', { name: /^(Better than before|The best place!)$/ })).toBeVisible();
  await page.keyboard.up('ArrowLeft');

  await press(page, 'Back', 'Back', 'Back', 'Back', 'Practice', 'Progress');
  await expect(page.getByRole('figure').filter({ hasText: 'Accuracy' })).toContainText(accuracy);
});

test('a review runs in a worker, can be cancelled, and is kept', async ({ launch }) => {
  const { app, page, dataDir } = await launch();
  await press(page, 'Records', 'Replays');
  await importReplay(page, 'match');
  const [worker] = await Promise.all([page.waitForEvent('worker'), press(page, 'Review')]);
  await Promise.all([worker.waitForEvent('close'), page.keyboard.press('Escape')]);
  await press(page, 'Review');
  await untilReviewed(page);
  await expect(page.getByText('Noor won the lead here.')).toBeVisible();
  const findings = await page.getByRole('main').innerText();
  await quit(app);
  expect(JSON.parse(readFileSync(join(dataDir, 'reviews.json'), 'utf8')).reviews).toHaveLength(1);

  const { page: later } = await launch({ dataDir });
  const workers = [];
  later.on('worker', (each) => workers.push(each));
  await press(later, 'Records', 'Replays', /Noor/, 'Review');
  await untilReviewed(later);
  expect([await later.getByRole('main').innerText(), workers]).toEqual([findings, []]);
});

test('strength 5 plays in Versus, and the match is reviewed on both boards without leaving it', async ({ launch }) => {
  const { page } = await launch({ files: settingsFile({ versus: { seed: '114104', level: 15 } }) });
  await press(page, 'Versus');
  await choose(page, 'CPU strength', '5 Master');
  await choose(page, 'CPU hands', '10 taps/s');
  await press(page, 'Start');
  await untilPlaying(page, 'CPU 5');
  expect((await readVerdict(page)).title).toBe('CPU 5 wins');
  await press(page, 'Review');
  await untilReviewed(page);
  const [own, cpu] = (await figure(page, 'accuracy').allInnerTexts()).map(Number);
  expect(cpu - own).toBeGreaterThan(20);
  await press(page, 'The timeline of CPU 5');
  await expect(page.getByRole('img', { name: 'The stack of CPU 5' })).toBeVisible();
  await choose(page, 'Hands', 'DAS');
  await untilReviewed(page);
  await expect(page.getByRole('region', { name: 'CPU 5' })).toContainText('Auto-shift');
  await press(page, 'Watch');
  await expect(page.getByRole('slider')).toBeVisible();
  await press(page, 'Back');
  await expect(button(page, 'Hands: DAS')).toBeVisible();
  await press(page, 'Back');
  await expect(button(page, 'Rematch')).toBeVisible();
});

test('the review fits a phone', async ({ phone }) => {
  await tourReview({ page: phone }, 'en', (screen) => look(phone, screen));
});
