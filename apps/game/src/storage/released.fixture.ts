// The files under `released/` are what players have on their disks, so they are never edited to suit a change.
import { readdirSync, readFileSync } from 'node:fs';

/** The texts of a data folder that a release wrote, by name. */
export function releasedFolder(release: string): Record<string, string> {
  const folder = new URL(`released/${release}/data-folder/`, import.meta.url);
  const names = readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isFile() ? entry.name : readdirSync(new URL(entry.name, folder)).map((name) => `${entry.name}/${name}`),
  );
  return Object.fromEntries(names.map((name) => [name, readFileSync(new URL(name, folder), 'utf8')]));
}

/** The local storage that a release wrote in a browser, by key. */
export function releasedBrowser(release: string): Record<string, string> {
  return JSON.parse(readFileSync(new URL(`released/${release}/browser.json`, import.meta.url), 'utf8'));
}

/** A file that a release exported. */
export function releasedExport(release: string, name: string): string {
  return readFileSync(new URL(`released/${release}/${name}`, import.meta.url), 'utf8');
}
