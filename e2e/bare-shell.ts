import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ElectronApplication } from '@playwright/test';
import { APP } from '../scripts/setup/build.mjs';
import { test as base, type Launched, type LaunchOptions } from './app';

const BARE_PAGE = '<!doctype html><title>Not the title</title><p>A page</p>';

/** `launchBare` starts the real shell around a page that does nothing, so that a test alone speaks to the Platform. */
export const test = base.extend<{ gameFolder: string; launchBare(options?: LaunchOptions): Promise<Launched> }>({
  gameFolder: async ({ newFolder }, use) => {
    const app = newFolder();
    for (const part of ['package.json', 'shell']) cpSync(join(APP, part), join(app, part), { recursive: true });
    mkdirSync(join(app, 'game'));
    writeFileSync(join(app, 'game', 'index.html'), BARE_PAGE);
    await use(join(app, 'game'));
  },
  launchBare: ({ launch, gameFolder }, use) =>
    use((options) => launch({ ...options, appFolder: join(gameFolder, '..') })),
});

/** Presses these buttons, one in each dialog, and leaves later dialogs open. Gives the messages shown so far. */
export async function answerDialogs(app: ElectronApplication, buttons: string[]): Promise<() => Promise<string[]>> {
  const shown = await app.evaluateHandle(({ dialog }, buttons) => {
    const messages: string[] = [];
    dialog.showMessageBox = (async (_window: unknown, options: { message: string; buttons: string[] }) => {
      const button = buttons.shift();
      // No real dialog is answered before the event that opened it is over.
      await new Promise((resolve) => setTimeout(resolve, 100));
      messages.push(options.message);
      return button ? { response: options.buttons.indexOf(button) } : new Promise(() => {});
    }) as typeof dialog.showMessageBox;
    return messages;
  }, buttons);
  return () => shown.jsonValue();
}

/** Also waits until the main process has heard. */
export async function setActivities(page, ...activities) {
  await page.evaluate((activities) => {
    longbar.setActivities(activities);
    return longbar.storage.list('none');
  }, activities);
}
