import { z } from 'zod';
import { LIMITS } from './limits';

/** Joiners, variation selectors and the tags of a flag, where they are part of how a word or an emoji is written. */
const NEEDED_INVISIBLES = [
  /(?<=[^\P{L}\p{Script=Latin}]\p{M}*)[\u200c\u200d](?=\p{L})/u,
  /(?<=\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}]?)\u200d(?=\p{Extended_Pictographic})/u,
  /(?<=[\p{Extended_Pictographic}\p{Ideographic}\p{Script=Mongolian}])\p{Variation_Selector}|\ufe0f(?=\u20e3)/u,
  /(?<=\u{1f3f4})[\u{e0061}-\u{e007a}]{4,6}\u{e007f}/u,
];
const INVISIBLE = /(?![\t\n\r])[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\uFFFD]/gu;
const NEEDED_OR_INVISIBLE = new RegExp(
  `(${NEEDED_INVISIBLES.map(({ source }) => source).join('|')})|${INVISIBLE.source}`,
  'gu',
);
/** In code points. A family of four with skin tones has eleven. */
const LONGEST_GRAPHEME = 16;

/** To so many graphemes, which is what a reader counts as characters. */
export function cutName(text: string, length: number = LIMITS.nameLength): string {
  const graphemes = [...new Intl.Segmenter().segment(text)].slice(0, length);
  return graphemes.map(({ segment }) => [...segment].slice(0, LONGEST_GRAPHEME).join('')).join('');
}

function cleanOnce(text: string): string {
  const visible = text
    .replace(NEEDED_OR_INVISIBLE, '$1')
    // The empty Braille pattern is a space that is not called one.
    .replace(/[\s\u2800]+\p{M}*|^\p{M}+/gu, ' ')
    .normalize('NFC')
    // Accents that any script may use pile up over the neighbours. Burmese needs up to five marks of its own.
    .replace(/((?:(?=\p{M})\p{Script=Inherited}){2}|\p{M}{5})\p{M}+/gu, '$1');
  return cutName(visible.trim()).trim();
}

/** Drops what is invisible, and what could break a line, turn the text around it backwards, or pile accents over its neighbours. */
export function cleanName(text: string): string {
  const name = cleanOnce(text);
  // Dropping one character can leave another without the neighbour that it needed.
  return name === text ? name : cleanName(name);
}

function folded(name: string): string {
  return name.replace(INVISIBLE, '').toLowerCase().toUpperCase();
}

/** `name`, with a number after it if it is taken in any case. */
export function distinctName(name: string, taken: readonly string[]): string {
  const used = taken.map(folded);
  let candidate = name;
  for (let number = 2; used.includes(folded(candidate)); number++) {
    candidate = `${cleanName(cutName(name, LIMITS.nameLength - ` ${number}`.length))} ${number}`;
  }
  return candidate;
}

export const nameSchema = z
  .string()
  .max(1000)
  .transform((text) => cleanName(text) || '?');
