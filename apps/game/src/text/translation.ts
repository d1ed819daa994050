import i18next from 'i18next';
import { initReactI18next } from 'react-i18next';
import type english from '../../../../locales/en.json';

export type Words = typeof english;

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: Words };
  }
}

/** What a glob of `locales/` gives, by the name of each file. */
export function byLanguage<Value>(files: Record<string, Value>): Record<string, Value> {
  return Object.fromEntries(Object.entries(files).map(([path, value]) => [path.replace(/^.*\/|\.json$/g, ''), value]));
}

void i18next.use(initReactI18next).init({
  resources: {},
  fallbackLng: false,
  initAsync: false,
  // React escapes what it shows, and a name that looks like a placeholder is not filled in.
  interpolation: { escapeValue: false, skipOnVariables: true },
});

/** Makes `t` speak a language from now on. */
export function speak(language: string, words: Words): void {
  i18next.addResourceBundle(language, 'translation', words);
  void i18next.changeLanguage(language);
}
