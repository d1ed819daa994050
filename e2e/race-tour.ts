import { resultOf, type Setup } from '@longbar/engine';
import { formatReplay } from '@longbar/match';
import { expect, type Page } from '@playwright/test';
import { botGame } from '../packages/bot/src/played.fixture';
import type { Launched } from './app';
import { button, pileUp, press, wordsOf } from './player';
import { LONG_NAME, type Stop } from './tour';

function playerOf(name: string, lines: number, changes: Partial<Setup> = {}) {
  const { play, recording } = botGame(4, changes, lines);
  return { name, recording, result: resultOf(play.game) };
}

async function open(page: Page, players: ReturnType<typeof playerOf>[]) {
  const replay = { date: '2026-06-02T18:00:00.000Z', kind: 'match', players, winner: null };
  const file = { name: 'game.longbar', mimeType: 'text/plain', buffer: Buffer.from(formatReplay(replay)) };
  await page.locator('input[type=file]').setInputFiles(file);
  await expect(page.getByRole('slider')).toBeVisible();
}

/** Walks through the screens of a race against a replay, in an app launched with `tourFiles`. */
export async function tourRace({ page }: Pick<Launched, 'page'>, language: string, stop: Stop) {
  const { home, menu, race, records, replays, summary, pause } = wordsOf(language);
  await press(page, home.records, records.tabs.replays);
  await open(page, [playerOf(LONG_NAME, 60), playerOf('Noor', 4)]);
  await stop('viewer');
  await press(page, race.this);
  await expect(button(page, menu.start)).toBeVisible();
  await stop('terms');
  await press(page, menu.start);
  await pileUp(page);
  await stop('result');
  await press(page, replays.export);
  await stop('export');
  await press(page, menu.cancel, summary.replay);
  await stop('replay');
  await press(page, menu.back, menu.back, /Noor/);
  await stop('menu');
  await press(page, menu.back);
  await open(page, [playerOf('Mira', 25, { mode: 'B', level: 0, height: 1 })]);
  await press(page, race.this, menu.start);
  await expect(page.getByRole('dialog')).toBeHidden();
  await stop('mode-b');
  await page.keyboard.press('Escape');
  await press(page, pause.quit, menu.back);
  await expect(button(page, home.solo)).toBeVisible();
}
