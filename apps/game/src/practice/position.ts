import {
  EMPTY,
  type Field,
  fieldWith,
  fits,
  isFull,
  PLAIN,
  type Point,
  PRESETS,
  RANGES,
  SHAPES,
  type Shape,
  spawned,
} from '@longbar/engine';
import { stackOf } from '../play/stack';
import { type Exercise, finalScore, practiceSetup, type Terms } from './exercise';

const RULES = PRESETS.nes;

/** A position of the player's own. */
export interface Position {
  /** All twenty rows. */
  readonly field: Field;
  /** The letters of the first pieces. The seed deals the rest. */
  readonly pieces: string;
  readonly level: number;
}

export const EMPTY_POSITION: Position = { field: fieldWith(RULES, []), pieces: '', level: 0 };

export function withCells(position: Position, cells: readonly Point[], filled: boolean): Position {
  const field = position.field.map((row) => [...row]);
  for (const { x, y } of cells) field[y]?.splice(x, 1, filled ? PLAIN : EMPTY);
  return { ...position, field: field.map((row) => row.join('')) };
}

/** Reads the letters of pieces as a person types them: in either case, and with or without something between them. */
export function parsePieces(typed: string): { pieces: string } | { fault: 'not-pieces' | 'too-many-pieces' } {
  const pieces = tidy(typed).replace(/[,;-]/g, '');
  if (![...pieces].every((letter) => SHAPES.includes(letter as Shape))) return { fault: 'not-pieces' };
  return pieces.length > RANGES.startPieces.max ? { fault: 'too-many-pieces' } : { pieces };
}

/** Why a position cannot be played. `no-room`: a block is where the first piece may appear. */
export type PositionFault = 'full-row' | 'no-room';

export function positionFault({ field, pieces }: Position): PositionFault | null {
  if (field.some(isFull)) return 'full-row';
  const first = pieces === '' ? SHAPES : [pieces.charAt(0) as Shape];
  return first.every((shape) => fits(RULES, field, spawned(RULES, shape))) ? null : 'no-room';
}

/** A game from the position until the top-out. The figure is the score. */
export function positionExercise({ field, pieces, level }: Position, terms: Terms, seed: string): Exercise {
  return {
    setup: practiceSetup(terms, level, seed, { field: stackOf(field), pieces }),
    target: [],
    outcome: finalScore,
  };
}

const VERSION = 1;
/** Base 32 without I, L, O and U, which are misread when a line is typed from a picture. */
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
/** Stands for an empty part, since editors turn two hyphens into a dash. */
const NONE = 'X';

function twoDigits(value: number): string {
  return DIGITS.charAt(value >> 5) + DIGITS.charAt(value % 32);
}

function checkOf(body: string): string {
  // The modulus is the largest prime that two digits hold, so any one wrong character changes the result.
  return twoDigits([...body].reduce((sum, character) => (sum * 37 + character.charCodeAt(0)) % 1021, 0));
}

/** Such as `LB1-18-TI-ZYZY-` and two check digits: the level, the pieces, and two digits for each row from the top. */
export function formatPosition({ field, pieces, level }: Position): string {
  const rows = stackOf(field).map((row) =>
    twoDigits([...row].reduce((bits, cell) => 2 * bits + Number(cell !== EMPTY), 0)),
  );
  const body = `LB${VERSION}-${level}-${pieces || NONE}-${rows.join('') || NONE}`;
  return `${body}-${checkOf(body)}`;
}

export type PositionTextFault = 'empty' | 'not-a-position' | 'newer' | 'cut-off' | 'too-long' | 'mistyped';

/** Undoes what chats, mail and keyboards do to a line: wrapping, quoting, other dashes, wide letters and lower case. */
function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[\s\p{Cf}>]/gu, '')
    .replace(/[\p{Pd}\u2212\u30fc]/gu, '-')
    .toUpperCase();
}

function asDigits(text: string): string {
  return text.replaceAll('O', '0').replace(/[IL]/g, '1');
}

function rowOf(digits: string): string {
  const bits = 32 * DIGITS.indexOf(digits.charAt(0)) + DIGITS.indexOf(digits.charAt(1));
  return bits.toString(2).padStart(RULES.width, '0').replaceAll('0', EMPTY).replaceAll('1', PLAIN);
}

/** Whether a text holds the start of a position's line. */
export function hasPosition(text: string): boolean {
  return /LB\d+-/.test(tidy(text));
}

/** Finds the last position in pasted text. A position that parses may still have a `positionFault`. */
export function parsePosition(pasted: string): { position: Position } | { fault: PositionTextFault } {
  const text = tidy(pasted);
  if (text === '') return { fault: 'empty' };
  const [, version, rest = ''] = /^.*LB(\d+)-(.*)/.exec(text) ?? [];
  if (version === undefined) return { fault: 'not-a-position' };
  if (Number(version) > VERSION) return { fault: 'newer' };
  const [level = '', pieces = '', stack = '', end = ''] = rest.split('-', 4);
  if (end.length < 2) return { fault: 'cut-off' };
  const rows = (asDigits(stack).match(/../g) ?? []).map(rowOf);
  const letters = [...pieces].filter((letter) => SHAPES.includes(letter as Shape)).join('');
  const number = Number(asDigits(level));
  if (rows.length > RULES.height || letters.length > RANGES.startPieces.max) return { fault: 'too-long' };
  if (!Number.isInteger(number) || number > RANGES.startLevel.max) return { fault: 'mistyped' };
  const position = { field: fieldWith(RULES, rows), pieces: letters, level: number };
  // Formatting the position again verifies the check digits, and every character skipped or misread above.
  const expected = `LB${version}-${asDigits(level)}-${pieces}-${asDigits(stack)}-${asDigits(end.slice(0, 2))}`;
  return formatPosition(position) === expected ? { position } : { fault: 'mistyped' };
}

/** The position in a stored line. An unreadable line gives the empty position. */
export function storedPosition(line: string): Position {
  const read = parsePosition(line);
  return 'position' in read ? read.position : EMPTY_POSITION;
}
