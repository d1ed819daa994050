import { chooseLanguage } from '@longbar/platform';
import i18next from 'i18next';
import { initReactI18next } from 'react-i18next';
import type english from '../../../../locales/en.json';
import { platform } from '../platform';
import { settings } from '../stored/files';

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

/** Speaks the language that the settings ask for, now and whenever they change. */
export function startLanguage(): void {
  void i18next.use(initReactI18next).init({
    resources: Object.fromEntries(Object.entries(LANGUAGES).map(([code, translation]) => [code, { translation }])),
    fallbackLng: 'en',
    initAsync: false,
    // React escapes what it shows, and a name that looks like a placeholder is not filled in.
    interpolation: { escapeValue: false, skipOnVariables: true },
  });
  let spoken = '';
  const follow = (): void => {
    const language = chooseLanguage([settings.value.language ?? '', ...platform.languages], Object.keys(LANGUAGES));
    if (language === spoken) return;
    spoken = language;
    document.documentElement.lang = language;
    platform.desktop?.setLanguage(language);
    void i18next.changeLanguage(language);
  };
  follow();
  settings.subscribe(follow);
}
