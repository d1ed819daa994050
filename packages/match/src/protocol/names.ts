import { z } from 'zod';
import { LIMITS } from './limits';

function cut(text: string, length: number): string {
  return [...text].slice(0, length).join('').trim();
}

/** Drops what is invisible, and what could break a line, turn the text around it backwards, or pile accents over its neighbours. */
export function cleanName(text: string): string {
  const visible = text
    .replace(/(?![\t\n\r])[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\uFFFD]/gu, '')
    .replace(/\s+/g, ' ')
    .normalize('NFC')
    .replace(/(\p{M}{2})\p{M}+/gu, '$1');
  return cut(visible.trim(), LIMITS.nameLength);
}

/** `name`, with a number after it if it is taken. */
export function distinctName(name: string, taken: readonly string[]): string {
  let candidate = name;
  for (let number = 2; taken.includes(candidate); number++) {
    candidate = `${cut(name, LIMITS.nameLength - ` ${number}`.length)} ${number}`;
  }
  return candidate;
}

export const nameSchema = z
  .string()
  .max(1000)
  .transform((text) => cleanName(text) || '?');
