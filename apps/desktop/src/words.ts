import type { shell } from '../../../locales/en.json';

export type Words = typeof shell;

const LOCALES = import.meta.glob<{ shell?: Partial<Words> }>('../../../locales/*.json', {
  eager: true,
  import: 'default',
});

const LANGUAGES = new Map(
  Object.entries(LOCALES).map(([path, { shell }]) => [path.replace(/^.*\/|\.json$/g, '').toLowerCase(), shell]),
);

function withoutRegion(language: string): string {
  return language.replace(/-.*/, '');
}

/** The words of the first of the languages that we have. English stands in for whatever that lacks. */
export function wordsIn(languages: readonly string[]): Words {
  const known = [...LANGUAGES.keys()];
  const [best = 'en'] = languages
    .map((language) => language.toLowerCase())
    .flatMap((wanted) => [
      ...known.filter((name) => name === wanted),
      ...known.filter((name) => withoutRegion(name) === withoutRegion(wanted)),
    ]);
  return { ...(LANGUAGES.get('en') as Words), ...LANGUAGES.get(best) };
}
