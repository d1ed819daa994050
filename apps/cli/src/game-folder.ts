import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { PAGE_WRITER, type PageWriterModule } from '@longbar/platform';

/** In the build, this file is in `dist/cli`. */
export const GAME_FOLDER = fileURLToPath(new URL('../app/game', import.meta.url));

export function loadPageWriter(): Promise<PageWriterModule> {
  return import(pathToFileURL(join(GAME_FOLDER, PAGE_WRITER)).href);
}

/** What a page is written in. */
export function systemLanguages(): string[] {
  return [Intl.DateTimeFormat().resolvedOptions().locale];
}
