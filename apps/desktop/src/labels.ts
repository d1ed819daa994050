import { chooseLanguage } from '@longbar/platform';
import type { shell } from '../../../locales/en.json';

export type Labels = typeof shell;

const LOCALES = import.meta.glob<Partial<Labels>>('../../../locales/*.json', {
  eager: true,
  import: 'shell',
});

const LANGUAGES = new Map(Object.entries(LOCALES).map(([path, shell]) => [path.replace(/^.*\/|\.json$/g, ''), shell]));

/** The menu's and dialogs' texts in the first supported language. A missing text falls back to English. */
export function labelsFor(languages: readonly string[]): Labels {
  return { ...(LANGUAGES.get('en') as Labels), ...LANGUAGES.get(chooseLanguage(languages, [...LANGUAGES.keys()])) };
}
