import { chooseLanguage, type Platform } from '@longbar/platform';
import i18next from 'i18next';
import type { ReadableAtom } from 'nanostores';
import { initReactI18next } from 'react-i18next';
import type english from '../../../../locales/en.json';

type Words = typeof english;

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: Words };
  }
}

const files = import.meta.glob<Words>('../../../../locales/*.json', { eager: true, import: 'default' });

/** Each language's words, by the name of its file. */
export const LANGUAGES: Record<string, Words> = Object.fromEntries(
  Object.entries(files).map(([path, words]) => [path.replace(/^.*\/|\.json$/g, ''), words]),
);

export function startTranslation(): void {
  void i18next.use(initReactI18next).init({
    resources: Object.fromEntries(Object.entries(LANGUAGES).map(([code, translation]) => [code, { translation }])),
    fallbackLng: 'en',
    initAsync: false,
    // React escapes what it shows, and a name that looks like a placeholder is not filled in.
    interpolation: { escapeValue: false, skipOnVariables: true },
  });
}

/** Sets the language from the settings, now and whenever they change. */
export function startLanguage(settings: ReadableAtom<{ language: string | null }>, platform: Platform): void {
  startTranslation();
  settings.subscribe(({ language: chosen }, before) => {
    if (before && chosen === before.language) return;
    const language = chooseLanguage([chosen ?? '', ...platform.languages], Object.keys(LANGUAGES));
    document.documentElement.lang = language;
    platform.desktop?.setLanguage(language);
    void i18next.changeLanguage(language);
  });
}
