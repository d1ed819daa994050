import { existsSync } from 'node:fs';
import { readFile, realpath, rename, stat } from 'node:fs/promises';
import { format, parse } from 'node:path';
import { parseJson } from '@longbar/match';
import { decodeText, PAGE_EVENT } from '@longbar/platform';
import { z } from 'zod';

const none = z.tuple([]);
const withoutResultsSchema = z.object({
  format: z.literal('longbar-results'),
  qualifier: z.null(),
  matches: none,
  unfinished: none,
});

/** Such as `2026-05-17-2130`, in the machine's time zone. */
function stampOf(date: Date): string {
  const local = new Date(date.getTime() - 60_000 * date.getTimezoneOffset());
  return local.toISOString().slice(0, 16).replace('T', '-').replace(':', '');
}

/** Whether a text is the results of the event `id`, or of an event that has none. */
export function isOwnResults(text: string, id: string): boolean {
  return z.union([z.object({ id: z.literal(id) }), withoutResultsSchema]).safeParse(parseJson(text)).success;
}

/** The same for a page. */
export function isOwnPage(text: string, id: string): boolean {
  return [id, ''].some((each) => text.includes(`<meta name="${PAGE_EVENT}" content="${each}"`));
}

/**
 * Makes way for a new file. One that is neither blank nor `replaceable` gets the time of its last change added to its
 * name. Gives the new path, or `null` if there was nothing to keep.
 */
export async function moveAsideUnless(path: string, replaceable: (text: string) => boolean): Promise<string | null> {
  if (!existsSync(path)) return null;
  const text = decodeText(await readFile(path)).trim();
  if (!text || replaceable(text)) return null;
  const { dir, name, ext } = parse(path);
  const dated = `${name}-${stampOf((await stat(path)).mtime)}`;
  let aside = format({ dir, name: dated, ext });
  for (let count = 2; existsSync(aside); count++) aside = format({ dir, name: `${dated}-${count}`, ext });
  // For a symbolic link, it is the file that must be kept.
  await rename(await realpath(path), aside);
  return aside;
}
