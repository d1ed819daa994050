import { readFile } from 'node:fs/promises';
import { encodingOf } from '@longbar/match';

export async function readText(path: string): Promise<string> {
  const bytes = await readFile(path);
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}
