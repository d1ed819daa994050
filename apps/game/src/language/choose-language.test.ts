import { expect, test } from 'vitest';
import { chooseLanguage } from './choose-language';

test.each([
  [['de-AT', 'en'], 'de'],
  [['fr-FR', 'ru'], 'ru'],
  [['pt-BR'], 'pt-BR'],
  [['fr'], 'en'],
  [[], 'en'],
])('%j is spoken to in %s', (wanted, language) => {
  expect(chooseLanguage(wanted, ['de', 'en', 'pt-BR', 'ru'])).toBe(language);
});
