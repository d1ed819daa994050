import { chooseLanguage } from '@longbar/platform';
import type { shell } from '../../../locales/en.json';

export type Words = typeof shell;

const LOCALES = import.meta.glob<{ shell?: Partial<Words> }>('../../../locales/*.json', {
  eager: true,
  import: 'default',
});

const LANGUAGES = new Map(
  Object.entries(LOCALES).map(([path, { shell }]) => [path.replace(/^.*\/|\.json$/g, ''), shell]),
);

/** The words of the first of the languages that we have. English stands in for whatever that lacks. */
export function wordsIn(languages: readonly string[]): Words {
  return { ...(LANGUAGES.get('en') as Words), ...LANGUAGES.get(chooseLanguage(languages, [...LANGUAGES.keys()])) };
}
