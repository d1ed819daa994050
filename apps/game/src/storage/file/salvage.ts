import { parseJson } from '@longbar/match';
import { parse as parseLeniently } from 'jsonc-parser';
import { z } from 'zod';

export interface Salvage<Value> {
  value: Value;
  /** `newer`: written by a later version, which may hold more than this one understands. */
  condition: 'whole' | 'damaged' | 'newer';
  /** Where the first bad value was, such as `solo.level`, if one can be named. */
  place: string | undefined;
  /** The version that the file names, if any. */
  written: number | undefined;
}

/** The replacement character, left by bytes that are not UTF-8, as in a file saved in a Windows code page. */
const UNDECODED = '\uFFFD';

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A list with more bad items than this is read no further, so that a long list of rubbish costs little. */
export const MOST_BAD_ITEMS = 1000;

function goodItems(list: z.core.$ZodType, items: readonly unknown[]): unknown[] {
  const good: unknown[] = [];
  for (const [index, item] of items.entries()) {
    if (index - good.length > MOST_BAD_ITEMS) break;
    if (z.safeParse(list, [item]).success) good.push(item);
  }
  return good;
}

/** Reads all that can be read of a stored file: a bad or missing value takes its default, and a bad item is dropped. */
export function salvage<Value>(
  text: string,
  version: number,
  schema: z.ZodType<Value>,
  defaults: Value,
  reshape?: (stored: Record<string, unknown>) => Record<string, unknown>,
): Salvage<Value> {
  // Trimming also removes a byte-order mark.
  const legible = text.trim().replaceAll(UNDECODED, '');
  const strict = parseJson(legible);
  const json: unknown = strict ?? parseLeniently(legible);
  let damaged = strict === undefined || text.includes(UNDECODED);
  let place: string | undefined;

  function mend(part: z.core.$ZodType, value: unknown, fallback: unknown, path: string[]): unknown {
    const whole = z.safeParse(part, value);
    if (whole.success) return whole.data;
    if (value === undefined) return fallback;
    const inner = part instanceof z.ZodOptional || part instanceof z.ZodDefault ? part.unwrap() : part;
    const fallbacks = isRecord(fallback) ? fallback : {};
    if (inner instanceof z.ZodObject && isRecord(value)) {
      const fields = Object.entries<z.ZodType>(inner.shape);
      return Object.fromEntries(
        fields.map(([key, field]) => [key, mend(field, value[key], fallbacks[key], [...path, key])]),
      );
    }
    if (inner instanceof z.ZodRecord && isRecord(value)) {
      return Object.fromEntries(
        Object.entries(value).map(([key, entry]) => [key, mend(inner.valueType, entry, {}, [...path, key])]),
      );
    }
    damaged = true;
    if (path.length > 0) place ??= path.join('.');
    if (!Array.isArray(value)) return fallback;
    const items = goodItems(inner, value);
    return items.length > 0 ? (z.safeParse(inner, items).data ?? fallback) : fallback;
  }

  const written = isRecord(json) && typeof json.version === 'number' ? json.version : undefined;
  const isEarlier = isRecord(json) && (written ?? version) < version;
  const value = mend(schema, isEarlier && reshape ? reshape(json) : json, defaults, []) as Value;
  return { value, condition: (written ?? version) > version ? 'newer' : damaged ? 'damaged' : 'whole', place, written };
}
