import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Button, formatRuns, parseRuns, resultOf } from '@longbar/engine';
import { formatReplay, parseReplay } from '@longbar/match';
import type { Page } from '@playwright/test';
import { botGame } from '../packages/bot/src/played.fixture';
import { expect, test } from './app';
import { enterAndPlay } from './exact-play';
import { plugIn } from './fake-pad';
import { button, press } from './player';

const { play, recording } = botGame(4, {}, 1);
const REPLAY = {
  date: '2026-05-17T19:30:00.000Z',
  kind: 'solo',
  players: [{ name: 'Mira', recording, result: resultOf(play.game) }],
  winner: null,
};
/** The count before the start. */
const COUNT = formatRuns([{ frames: 90, buttons: 0 }]);

async function saved(page: Page, label: string, folder: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, label)]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

test('an exported page is raced by keys, its answer by pad and touch, and the app takes that', async ({
  launch,
  openBrowser,
  newFolder,
}) => {
  const folder = newFolder();
  const challenge = join(folder, 'challenge.html');
  const { app, page } = await launch();
  await app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
  }, challenge);
  await press(page, 'Records', 'Replays');
  const chooser = page.locator('input[type=file]');
  await chooser.setInputFiles({ name: 'a.longbar', mimeType: 'text/plain', buffer: Buffer.from(formatReplay(REPLAY)) });
  await expect(page.getByRole('slider')).toBeVisible();
  await press(page, 'Back', /^Mira/, 'Export…', 'Web page');
  await expect.poll(() => existsSync(challenge)).toBe(true);

  const friend = await openBrowser();
  await friend.clock.install();
  await friend.goto(pathToFileURL(challenge).href);
  await press(friend, 'Race this');
  await enterAndPlay(friend, `${COUNT} ${recording.inputs}`);
  await expect(friend.getByRole('dialog', { name: 'Draw' })).toBeVisible();
  await friend.getByLabel('Your name').fill('</script>');
  const answer = await saved(friend, 'Save it as a web page', folder);
  expect(parseReplay(readFileSync(answer, 'utf8'))).toMatchObject({
    replay: {
      players: [{ name: '</script>', result: { score: play.game.score, lines: play.game.lines } }, REPLAY.players[0]],
    },
  });

  const phone = await openBrowser({ viewport: { width: 375, height: 553 }, isMobile: true, hasTouch: true });
  await phone.clock.install();
  await phone.goto(pathToFileURL(answer).href);
  const pad = await plugIn(phone);
  await expect(button(phone, 'Race against </script>')).toBeFocused();
  await pad.tap(1);
  await expect(button(phone, 'Start')).toBeFocused();
  await phone.clock.pauseAt(await phone.evaluate(() => Date.now() + 5000));
  await phone.keyboard.press('Enter');
  await phone.clock.runFor(1600);
  await button(phone, 'Move left').tap();
  for (const pressed of [true, false]) {
    await phone.evaluate((state) => window.fakePads[2]?.buttons.splice(1, 1, state), { pressed });
    await phone.clock.runFor(100);
  }
  await phone.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect(phone.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await phone.clock.resume();
  await press(phone, 'Quit');
  const second = await saved(phone, 'Save your answer', folder);
  const { inputs } = JSON.parse(readFileSync(second, 'utf8')).players[0].recording;
  expect([...parseRuns(inputs)].reduce((all, { buttons }) => all | buttons, 0)).toBe(Button.left | Button.clockwise);

  await press(page, 'Back');
  await chooser.setInputFiles(second);
  await expect(page.getByRole('region', { name: '</script>' })).toBeVisible();
});
