import { expect } from '@playwright/test';
import { fileOf, filmed, played } from '../packages/match/src/ngf/console.fixture';
import type { Launched } from './app';
import { press, wordsOf } from './player';
import type { Stop } from './tour';

/** A console's recording of a game, from which the pictures of pieces 11 to 20 are missing. */
export function recordingWithGap() {
  const { screens, result } = played({}, { pieces: 40, topsOut: true });
  const kept = screens.filter(({ counts }) => Math.abs(counts.reduce((sum, each) => sum + each) - 15.5) > 5);
  return { buffer: Buffer.from(fileOf(filmed(kept, 1))), result };
}

/** Walks through the screens that show an imported game, in an app launched with `tourFiles`. */
export async function tourConsole({ page }: Pick<Launched, 'page'>, language: string, stop: Stop) {
  const { home, menu, records, viewer, imported } = wordsOf(language);
  await press(page, home.records, records.tabs.replays);
  const { buffer } = recordingWithGap();
  await page.locator('input[type=file]').setInputFiles({ name: 'finals.ngf', mimeType: 'application/gzip', buffer });
  await expect(page.getByRole('alert')).toContainText(/10\D+20/);
  await press(page, viewer.steps.frameOn);
  await stop('unread');
  await press(page, menu.ok);
  await page.getByRole('slider').fill('0');
  await press(page, ...Array(9).fill(viewer.steps.pieceOn));
  await expect(page.getByText(imported.gap, { exact: true })).toBeVisible();
  await stop('gap');
  await press(page, menu.back);
  await stop('list');
  await press(page, /^finals/);
  await expect(page.getByRole('dialog')).toContainText(/10\D+20/);
  await stop('menu');
}
