import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bearsOut, parseReplay } from '@longbar/match';
import { PAGE_WRITER } from '@longbar/platform';
import type { Page } from '@playwright/test';
import { AWKWARD_NAMES, clubNight, playedGame } from '../../apps/game/src/events/club-night.fixture';
import { BUNDLES } from '../../scripts/setup/build.mjs';
import { expect, test } from '../app';
import { type Driver, ENGINES, FOUND, press, textOf } from './drivers';

const GAMES = [2, 5].map((lines) => playedGame(lines));
const NAMES = AWKWARD_NAMES.slice(4, 20);

function chromiumDriver(page: Page): Driver {
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, argument) => page.evaluate(script, argument),
    click: (x, y) => page.mouse.click(x, y),
    hold: (key, delay) => page.keyboard.press(key, { delay }),
    resize: (width, height) => page.setViewportSize({ width, height }),
    close: () => page.close(),
  };
}

for (const engine of ['chromium', ...Object.keys(ENGINES)]) {
  test(`${engine} opens an event's page from a file, and plays a replay to its scores`, async ({
    newFolder,
    openBrowser,
  }) => {
    const { program, missing } = FOUND[engine] ?? {};
    test.skip(Boolean(missing), missing);
    const night = clubNight(NAMES, (number) => GAMES[number % 2]);
    const { createPageWriter } = await import(pathToFileURL(join(BUNDLES.game.folder, PAGE_WRITER)).href);
    const file = join(newFolder(), 'page.html');
    writeFileSync(file, (await createPageWriter(['en'])(night)).html);
    const driver = program ? await ENGINES[engine](program, newFolder()) : chromiumDriver(await openBrowser());
    try {
      await driver.goto(pathToFileURL(file).href);
      await driver.resize(500, 700);
      await expect.poll(() => driver.evaluate(() => innerWidth)).toBe(500);
      expect(await driver.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);

      const { players, winner } = night.replays.get(night.replays.size);
      const label = await driver.evaluate(() => {
        const last = [...document.querySelectorAll('[data-replay]')].at(-1);
        last?.scrollIntoView({ block: 'center' });
        return last?.getAttribute('aria-label');
      });
      await press(driver, label);
      const partsOf = (part: string) =>
        driver.evaluate(
          (name) => [...document.querySelectorAll(`[data-part=${name}]:not([hidden])`)].map((each) => each.textContent),
          part,
        );
      await expect.poll(() => partsOf('name')).toEqual(players.map(({ name }) => name));
      await expect.poll(() => textOf(driver, '[data-part=time]')).not.toBe('0:00');
      await driver.evaluate(() => Object.assign(document.querySelector('select') ?? {}, { value: '8' }) && null);
      await expect.poll(() => textOf(driver, '[data-part=toggle]'), { timeout: 60_000 }).toBe('Play');
      expect(await partsOf('score')).toEqual(players.map(({ result }) => String(result.score)));
      expect(await textOf(driver, `[data-seat="${winner}"] [data-part=winner]:not([hidden])`)).toBe('Winner');
      const isDrawn = await driver.evaluate(() => {
        const well = document.querySelector('[data-part=well]') as HTMLCanvasElement;
        return well
          .getContext('2d')
          ?.getImageData(0, 0, 80, 160)
          .data.some((value, index) => index % 4 < 3 && value > 16);
      });
      expect(isDrawn).toBe(true);
      await press(driver, 'Back');
      await expect.poll(() => partsOf('name')).toEqual([]);
    } finally {
      await driver.close();
    }
  });

  test(`${engine} races a replay's page by keys, and saves an answer that can be raced in turn`, async ({
    newFolder,
    openBrowser,
  }) => {
    const { program, missing } = FOUND[engine] ?? {};
    test.skip(Boolean(missing), missing);
    const { writeReplayPage } = await import(pathToFileURL(join(BUNDLES.game.folder, PAGE_WRITER)).href);
    const replay = {
      date: '2026-05-17T19:30:00.000Z',
      kind: 'solo',
      players: [{ name: '<!--', ...GAMES[0] }],
      winner: null,
    };
    const [file, answer] = [join(newFolder(), 'page.html'), join(newFolder(), 'answer.html')];
    writeFileSync(file, writeReplayPage(['en'], replay));
    const driver = program ? await ENGINES[engine](program, newFolder()) : chromiumDriver(await openBrowser());
    try {
      await driver.goto(pathToFileURL(file).href);
      await press(driver, 'Race this', 'Start');
      for (const width of [1000, 500]) {
        await driver.resize(width, 700);
        await expect.poll(() => driver.evaluate(() => innerWidth)).toBe(width);
        const wells = await driver.evaluate(() =>
          [...document.querySelectorAll('[data-part=well]')].map((well) => {
            const box = well.getBoundingClientRect();
            return box.height > 150 && box.left >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
          }),
        );
        expect(wells, `both wells are in view at a width of ${width}`).toEqual([true, true]);
      }
      const status = () => driver.evaluate(() => document.querySelector<HTMLElement>('[data-status]')?.dataset.status);
      await expect(async () => {
        // A busy machine can stand still for long enough to pause the game.
        if ((await status()) !== 'ended')
          await driver.evaluate(() =>
            document.querySelector<HTMLElement>('[role=dialog]:not([hidden]) [data-part=resume]')?.click(),
          );
        await driver.hold('ArrowLeft', 50);
        await driver.hold('ArrowDown', 300);
        expect(await status()).toBe('ended');
      }).toPass({ intervals: [0], timeout: 60_000 });
      // No driver hands over a download, so the file is taken just before it would be saved.
      await driver.evaluate(() => {
        URL.createObjectURL = (blob) => {
          void (blob as Blob).text().then((text) => Object.assign(window, { text }));
          return '';
        };
        HTMLAnchorElement.prototype.click = () => {};
      });
      await press(driver, 'Save it as a web page');
      const text = () => driver.evaluate(() => (window as { text?: string }).text ?? '');
      await expect.poll(text).not.toBe('');
      const read = parseReplay(await text());
      expect(read).toMatchObject({ replay: { kind: 'race', winner: 1 } });
      expect(read.replay.players.map(bearsOut)).toEqual([true, true]);
      expect(read.replay.players[0].recording.inputs).toMatch(/L/);
      writeFileSync(answer, await text());
      await driver.goto(pathToFileURL(answer).href);
      await press(driver, 'Race against Player');
      await expect.poll(() => textOf(driver, '[data-part=terms]')).toContain('You get the same pieces');
    } finally {
      await driver.close();
    }
  });
}
