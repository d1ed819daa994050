import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import type { Launched } from './app';
import { button, choice, choose, inMoreOptions, pileUp, press, settingsFile, wordsOf } from './player';
import type { Stop, Words } from './tour';

const WEEK = 7 * 24 * 3600 * 1000;

/** So many games from level 18 over half a year, which slowly get better. The last five are of this moment. */
export function progressFile(count: number) {
  const games = Array.from({ length: count }, (_, index) => {
    const share = index / count;
    const time = Math.round(Date.now() - (count - index > 5 ? 26 * WEEK * (1 - share) : 0));
    const score = Math.round(200_000 + 600_000 * share + ((index * 7919) % 41) * 10_000);
    return [time, 'nes/ntsc/A', 18, score, 200, 4 * Math.round(10 + 20 * share), Math.round(score / 2)].join(' ');
  });
  return { 'progress.json': JSON.stringify({ version: 1, seeded: true, games }) };
}

/** Walks through the screens of practice, first as a new player and then as one with a long history. */
export async function tourPractice({ page, dataDir }: Launched, language: string, stop: Stop) {
  const words = wordsOf(language);
  const reopenWith = async (files: Record<string, string>) => {
    await expect(button(page, words.home.solo)).toBeVisible();
    for (const [name, text] of Object.entries(files)) writeFileSync(join(dataDir, name), text);
    await page.reload();
  };
  await reopenWith(settingsFile({ language, offerLessons: true, showExpert: false }));
  await tourLessons(page, words, stop);
  await reopenWith({ ...settingsFile({ language, solo: { level: 18 } }), ...progressFile(2000) });
  await tourDrills(page, words, stop);
  await tourFigures(page, words, stop);
}

/** Past any pause that a resized window has brought on. */
async function quitGame(page: Page, { pause }: Words) {
  if (!(await page.getByRole('dialog').isVisible())) await page.keyboard.press('KeyP');
  await press(page, pause.quit);
}

export async function tourLessons(page: Page, words: Words, stop: Stop) {
  const { home, menu, lesson, lessons } = words;
  await expect(button(page, home.learn)).toBeVisible();
  await stop('home-new');
  await press(page, home.learn, lessons.move.name, menu.start);
  await expect(page.getByRole('dialog')).toBeHidden();
  for (const way of ['Right', 'Left', 'Left', 'Left', 'Left']) await page.keyboard.press(`Arrow${way}`, { delay: 40 });
  await pileUp(page);
  await stop('lesson-medal');
  await press(page, menu.back);
  await stop('lessons');
  await press(page, lessons.four.name);
  await stop('lesson-introduction');
  await press(page, menu.start);
  await stop('lesson');
  await pileUp(page);
  await stop('lesson-missed');
  await press(page, menu.back, lesson.skipAll);
}

export async function tourDrills(page: Page, words: Words, stop: Stop) {
  const { home, menu, practice, drills, position } = words;
  await press(page, home.practice, practice.tabs.progress);
  await stop('progress');
  await press(page, practice.tabs.drills, drills.transition.name);
  await stop('transition-setup');
  await press(page, menu.start);
  await pileUp(page);
  await stop('transition-result');
  await press(page, menu.back, menu.back, drills.dig.name);
  await stop('dig-setup');
  await press(page, menu.start);
  await stop('dig');
  await page.keyboard.press('KeyP');
  await stop('dig-paused');
  await quitGame(page, words);
  await press(page, menu.back, drills.reach.name);
  await stop('reach-setup');
  await press(page, menu.start);
  await expect(page.getByRole('dialog')).toBeVisible();
  await stop('reach-result');
  await press(page, menu.back, menu.back, drills.tucks.name, menu.start);
  await stop('tucks');
  await pileUp(page);
  await stop('tucks-result');
  await press(page, menu.back, menu.back, drills.tapTest.name);
  for (let tap = 0; tap < 30; tap++) await page.keyboard.press('ArrowLeft', { delay: 40 + (tap % 5) * 8 });
  await stop('tap-test');
  await press(page, menu.back, drills.position.name);
  await page.getByLabel(position.line, { exact: true }).fill('LB1-18-TI-R0YYZY-0W');
  await stop('position-fault');
  await button(page, position.field).click();
  await stop('position');
  await press(page, menu.back);
  await stop('drills');
  await press(page, menu.back);
}

export async function tourFigures(page: Page, words: Words, stop: Stop) {
  const { home, menu, settings, options, custom, rulesets } = words;
  for (const place of ['beside', 'instead']) {
    await press(page, home.settings, settings.tabs.figures);
    await choose(page, settings.trainingFigures, settings.figurePlaces[place]);
    if (place === 'instead') await stop('settings-figures');
    await press(page, menu.back, home.solo, `${options.level} 0`, menu.start);
    for (let tap = 0; tap < 3; tap++) await page.keyboard.press('ArrowLeft', { delay: 50 });
    await stop(`figures-${place}`);
    await quitGame(page, words);
    await press(page, menu.back);
  }
  await press(page, home.solo);
  const edit = async () => {
    await choice(page, custom.rules.dasOnly).click();
    await choose(page, options.rules, rulesets.custom.name);
    await press(page, custom.edit);
    await choose(page, custom.rules.cap, custom.values.double);
    await stop('custom-tournament-rules');
    await press(page, menu.done);
    await choose(page, options.rules, rulesets.tournament.name);
    await stop('named-rules');
  };
  await inMoreOptions(page, edit, words);
  await press(page, `${options.level} 18`, menu.start);
  await pileUp(page);
  await stop('summary-offers');
  await press(page, menu.back, menu.back);
}
