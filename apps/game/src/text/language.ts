import { chooseLanguage, type Platform } from '@longbar/platform';
import type { ReadableAtom } from 'nanostores';
import { byLanguage, speak, type Words } from './translation';

/** The launch loads only the language in use. */
const LOADERS = byLanguage(import.meta.glob<Words>('../../../../locales/*.json', { import: 'default' }));

export const LANGUAGES = Object.keys(LOADERS);

/** Most players keep the system's language, so it can load while their settings are being read. */
export function preloadLanguage({ languages }: Platform): void {
  // A failure shows when the language is asked for.
  LOADERS[chooseLanguage(languages, LANGUAGES)]?.().catch(() => {});
}

/** Sets the language from the settings, now and whenever they change. */
export function startLanguage(settings: ReadableAtom<{ language: string | null }>, platform: Platform): Promise<void> {
  const wanted = (): string => chooseLanguage([settings.get().language ?? '', ...platform.languages], LANGUAGES);
  async function follow(): Promise<void> {
    const language = wanted();
    const words = await LOADERS[language]?.();
    if (!words || language !== wanted()) return;
    document.documentElement.lang = language;
    platform.desktop?.setLanguage(language);
    speak(language, words);
  }
  settings.listen((now, before) => now.language === before?.language || void follow());
  return follow();
}
