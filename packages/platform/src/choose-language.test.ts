import { expect, test } from 'vitest';
import { chooseLanguage } from './choose-language';

test.each([
  [['de-AT', 'en'], 'de'],
  [['fr-FR', 'ru'], 'ru'],
  [['pt-BR'], 'pt-BR'],
  [['pt-pt'], 'pt-PT'],
  [['pt'], 'pt-BR'],
  [['', 'ru_RU'], 'ru'],
  [['fr'], 'en'],
  [[], 'en'],
])('%j is spoken to in %s', (wanted, language) => {
  expect(chooseLanguage(wanted, ['de', 'en', 'pt-BR', 'pt-PT', 'ru'])).toBe(language);
});
