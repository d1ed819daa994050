import type { Page } from '@playwright/test';
import { expect } from './app';
import { figure } from './parts';
import { boxOf, look, middleOf, test } from './phone';
import { button, english, readWell, settingsFile, untilUnguarded, wellOf } from './player';
import { progressFile, tourDrills, tourFigures, tourLessons } from './practice-tour';

async function reopenWith(phone: Page, files: Record<string, string>) {
  await phone.evaluate(async (texts) => {
    const opening = indexedDB.open('longbar');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const transaction = opening.result.transaction('texts', 'readwrite');
    for (const [name, text] of Object.entries(texts)) transaction.objectStore('texts').put(text, name);
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
  }, files);
  await phone.reload();
}

async function tap(phone: Page, ...names: string[]) {
  for (const name of names) {
    await untilUnguarded(phone);
    await button(phone, name).tap();
  }
}

/** Keeps a finger on a button until `done` has settled. */
async function hold(phone: Page, name: string, done: () => Promise<void>) {
  const touches = await phone.context().newCDPSession(phone);
  await touches.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [await middleOf(button(phone, name))],
  });
  await done();
  await touches.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('a lesson, a drawn position and the tap test are played by touch alone', async ({ phone }) => {
  await reopenWith(phone, settingsFile({ offerLessons: true }));
  await tap(phone, 'Learn to play', 'Turn');
  await expect(phone.getByRole('dialog')).toContainText('Rotate rightA');
  await tap(phone, 'Start', 'Rotate right', 'Move right', 'Move right');
  await hold(phone, 'Drop', () => expect(phone.getByRole('dialog', { name: 'Gold medal!' })).toBeVisible());

  await tap(phone, 'Back', 'Drills', 'Own position');
  const { x, y, width, height } = await boxOf(button(phone, english.position.field));
  for (const column of [0, 1, 2, 7, 8, 9])
    await phone.touchscreen.tap(x + ((column + 0.5) * width) / 10, y + 0.975 * height);
  await phone.getByLabel('Pieces').fill('I');
  await tap(phone, 'Start');
  await expect.poll(async () => (await readWell(wellOf(phone))).at(-1)).toBe('###....###');
  const lines = figure(phone, 'lines');
  await hold(phone, 'Drop', () => expect(lines).toHaveText('001'));
  await expect(async () => {
    await tap(phone, 'Rewind');
    await expect(lines).toHaveText('000', { timeout: 200 });
  }).toPass();

  await tap(phone, 'Pause', 'Quit', 'Back', 'Tap test', 'Tap here', 'Tap here', 'Tap here');
  await expect(figure(phone, 'taps')).toHaveText('3');
});

test('the screens of practice fit a phone either way up', async ({ phone }) => {
  test.setTimeout(240_000);
  const stop = (screen: string) => look(phone, screen);
  await reopenWith(phone, settingsFile({ offerLessons: true }));
  await tourLessons(phone, english, stop);
  await reopenWith(phone, progressFile(200));
  await tourDrills(phone, english, stop);
  await tourFigures(phone, english, stop);
});
