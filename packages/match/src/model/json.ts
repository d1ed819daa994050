import { LIMITS } from './limits';

/** Every JavaScript runtime has `TextEncoder`, but this package has none of their types. */
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** Whether a text takes more than so many bytes in UTF-8. */
export function isLongerThan(text: string, bytes: number): boolean {
  return text.length > bytes || (3 * text.length > bytes && new TextEncoder().encode(text).length > bytes);
}

/** Counts opening brackets, and so needs no parsing, which takes 130 MiB and most of a second for 4 MiB of `{}`. */
export function hasTooManyContainers(json: string): boolean {
  const opening = /[[{]/g;
  let count = 0;
  while (count <= LIMITS.containers && opening.test(json)) count++;
  return count > LIMITS.containers;
}

/** `undefined` for text that is not JSON, which no schema accepts. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
