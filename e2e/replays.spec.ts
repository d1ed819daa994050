import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatReplay } from '@longbar/match';
import type { Page } from '@playwright/test';
import { expect, test } from './app';
import { figure } from './parts';
import { button, choose, pileUp, press, readWell, wellOf } from './player';
import { playedReplay } from './stand-in';

const replay = playedReplay('Mira', 4);
const TEXT = formatReplay(replay);

function dropFile(page: Page, name: string, text: string) {
  return page.evaluate(
    (file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.text], file.name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    { name, text },
  );
}

test('a dropped replay plays to its result, steps, is taken over, and is exported unchanged @quick', async ({
  launch,
  newFolder,
}) => {
  const { app, page } = await launch();
  await expect(button(page, 'Solo')).toBeVisible();
  await dropFile(page, 'game.longbar', TEXT);
  await choose(page, 'Speed', '8×');
  await expect(button(page, 'Play')).toBeVisible();
  expect(Number(await figure(page, 'score').textContent())).toBe(replay.players[0].result.score);

  const slider = page.getByRole('slider');
  await slider.fill('300');
  await press(page, 'Next frame', 'Next frame', 'Previous frame');
  await expect(slider).toHaveValue('301');
  await press(page, 'Next piece');
  const shown = await readWell(wellOf(page));
  await press(page, 'Take over from here');
  expect(await readWell(wellOf(page))).toEqual(shown);
  await press(page, 'Start');
  await pileUp(page);
  await press(page, 'Back');

  const target = join(newFolder(), 'out.longbar');
  await app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
  }, target);
  await press(page, /^Mira/, 'Export…', 'Replay file');
  await expect.poll(() => existsSync(target) && readFileSync(target, 'utf8')).toBe(TEXT);
  await press(page, 'Back', 'Back', 'Records');
  await expect(page.getByText('No scores yet.')).toBeVisible();
});

test('a file that cannot be trusted is refused with the reason', async ({ launch }) => {
  const { page } = await launch();
  await expect(button(page, 'Solo')).toBeVisible();
  const cases = {
    'is damaged': TEXT.slice(0, 200),
    'is too large': TEXT + ' '.repeat(5_000_000),
    'is from a newer Longbar': TEXT.replace(/"version":\d+/, '"version":9'),
    'does not play out': TEXT.replace('"score":', '"score":1'),
    'is not a Longbar replay': '{}',
  };
  for (const [reason, text] of Object.entries(cases)) {
    await dropFile(page, 'game.longbar', text);
    await expect(page.getByRole('alert')).toContainText(`game.longbar ${reason}`);
  }
  await press(page, 'Records', 'Replays');
  await expect(page.getByText('Every game is saved here.')).toBeVisible();
});
