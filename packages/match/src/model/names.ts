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

/** Cuts a text to `length` graphemes, which is what a reader counts as characters. */
export function cutName(text: string, length: number = LIMITS.nameLength): string {
  if (text.length <= Math.min(length, LONGEST_GRAPHEME)) return text;
  const graphemes = [...new Intl.Segmenter().segment(text)].slice(0, length);
  return graphemes.map(({ segment }) => [...segment].slice(0, LONGEST_GRAPHEME).join('')).join('');
}

function cleanOnce(text: string, length: number): string {
  const visible = text
    .replace(NEEDED_OR_INVISIBLE, '$1')
    // The empty Braille pattern is a space that is not called one.
    .replace(/[\s\u2800]+\p{M}*|^\p{M}+/gu, ' ')
    .normalize('NFC')
    // Accents that any script may use pile up over the neighbours. Burmese needs up to five marks of its own.
    .replace(/((?:(?=\p{M})\p{Script=Inherited}){2}|\p{M}{5})\p{M}+/gu, '$1');
  return cutName(visible.trim(), length).trim();
}

/** Drops what is invisible, and what could break a line, turn the text around it backwards, or pile accents over its neighbours. */
function clean(text: string, length: number): string {
  const cleaned = cleanOnce(text, length);
  // Dropping one character can leave another without the neighbour that it needed.
  return cleaned === text ? cleaned : clean(cleaned, length);
}

export function cleanName(text: string): string {
  return clean(text, LIMITS.nameLength);
}

export function cleanTitle(text: string): string {
  return clean(text, LIMITS.titleLength);
}

/** Two names that read alike have the same folded form. */
export function foldedName(name: string): string {
  return name.replace(INVISIBLE, '').toLowerCase().toUpperCase();
}

/** 1 is A, and 27 is AA. For CPUs, whose names end in their strength. */
export function lettersFor(number: number): string {
  return (number > 26 ? lettersFor(Math.floor((number - 1) / 26)) : '') + String.fromCharCode(65 + ((number - 1) % 26));
}

/** `name`, with a number after it if it is taken in any case. */
export function distinctName(
  name: string,
  taken: readonly string[],
  write: (number: number) => string = String,
): string {
  const used = taken.map(foldedName);
  let candidate = name;
  for (let number = 2; used.includes(foldedName(candidate)); number++) {
    candidate = `${cleanName(cutName(name, LIMITS.nameLength - ` ${write(number)}`.length))} ${write(number)}`;
  }
  return candidate;
}

export const nameSchema = z
  .string()
  .max(1000)
  .transform((text) => cleanName(text) || '?');

export const titleSchema = z.string().max(1000).transform(cleanTitle);
