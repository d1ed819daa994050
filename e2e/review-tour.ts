import { PRESETS, resultOf, type Setup } from '@longbar/engine';
import { formatReplay } from '@longbar/match';
import { expect, type Page } from '@playwright/test';
import { botGame } from '../packages/bot/src/played.fixture';
import type { Launched } from './app';
import { button, english, press, wordsOf } from './player';
import { playedReplay } from './stand-in';
import { LONG_NAME, type Stop } from './tour';

function playerOf(
  name: string,
  strength: 2 | 4 | 5,
  lines: number,
  changes: Partial<Setup> = {},
  misdropFrom?: number,
) {
  const { play, recording } = botGame(strength, changes, lines, misdropFrom);
  return { name, recording, result: resultOf(play.game) };
}

/** A solo game of 230 lines with one misdrop, a match, and a game that the coach cannot judge. */
const REPLAYS = {
  solo: () => [playerOf('Mira', 4, 230, {}, 120)],
  match: () => [playerOf(LONG_NAME, 4, 140, {}, 200), playerOf('Noor', 5, 140)],
  hold: () => [playerOf('Mira', 4, 4, { rules: PRESETS.assisted })],
};

/** Opens one of those in the viewer, as a file that is picked from the list of replays. */
export async function importReplay(page: Page, which: keyof typeof REPLAYS) {
  const players = REPLAYS[which]();
  const isMatch = players.length > 1;
  const replay = {
    // The solo game has the date of the high scores in `tourFiles`, which makes it the player's own.
    date: which === 'solo' ? playedReplay('Mira', 0).date : '2026-06-01T18:00:00.000Z',
    kind: isMatch ? 'match' : 'solo',
    players,
    winner: isMatch ? 1 : null,
  };
  const file = { name: `${which}.longbar`, mimeType: 'text/plain', buffer: Buffer.from(formatReplay(replay)) };
  await page.locator('input[type=file]').setInputFiles(file);
  await expect(page.getByRole('slider')).toBeVisible();
}

export async function untilReviewed(page: Page, { review } = english) {
  await expect(page.getByRole('region', { name: review.toCome })).toBeVisible();
  await expect(page.getByRole('progressbar')).toBeHidden();
}

/** Walks through the screens of the review, in an app launched with `tourFiles`. */
export async function tourReview({ page }: Pick<Launched, 'page'>, language: string, stop: Stop) {
  const words = wordsOf(language);
  const { home, menu, review, drills } = words;
  const retried = page.getByRole('dialog', { name: new RegExp(Object.values(review.retried).join('|')) });
  await press(page, home.practice, drills.mistakes.name);
  await stop('no-mistakes');
  await press(page, menu.back, menu.back, home.records, words.records.tabs.replays);
  await importReplay(page, 'solo');
  await press(page, review.title);
  await untilReviewed(page, words);
  await stop('review');
  await press(page, review.retry);
  await expect(retried).toBeVisible();
  await stop('retried');
  await press(page, menu.back, menu.back, menu.back);
  await importReplay(page, 'match');
  await stop('match-viewer');
  await press(page, review.title);
  await untilReviewed(page, words);
  await stop('match-review');
  await press(page, menu.back, menu.back);
  await importReplay(page, 'hold');
  await expect(button(page, review.title)).toBeHidden();
  await press(page, menu.back, menu.back, home.practice);
  await stop('drills');
  await press(page, drills.mistakes.name);
  await expect(retried).toBeVisible();
  await stop('mistake-drill');
  await press(page, menu.back, menu.back);
  await expect(button(page, home.solo)).toBeVisible();
}
