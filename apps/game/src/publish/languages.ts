import { byLanguage, type Words } from '../text/translation';

/** The page writer is one file, so it holds every language's words. */
export const LANGUAGES = byLanguage(
  import.meta.glob<Words>('../../../../locales/*.json', { eager: true, import: 'default' }),
);
