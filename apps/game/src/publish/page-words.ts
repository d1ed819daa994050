// A page's script has no i18next. The writer hands it the few phrases that it fills in itself.
import type { TFunction } from 'i18next';

export interface PageWords {
  /** By key, with their placeholders. */
  phrases: Record<string, string>;
  /** The rules and the start of each of the replay's games. */
  games: string[];
}

export function translatorOf({ phrases }: PageWords): TFunction {
  const translate = (key: string, values: Record<string, unknown> = {}): string =>
    (phrases[key] ?? key).replace(/\{\{(\w+)\}\}/g, (_, name: string) => String(values[name]));
  return translate as TFunction;
}
