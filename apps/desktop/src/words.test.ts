import { expect, test } from 'vitest';
import en from '../../../locales/en.json';
import { wordsIn } from './words';

const LOCALES = Object.entries(import.meta.glob('../../../locales/*.json', { eager: true, import: 'default' }));

test.each(LOCALES)('%s is found by its name, in any region, behind a language that we lack', (path, { shell }) => {
  const language = path.match(/([^/]+)\.json$/)[1];
  expect(wordsIn([language, 'en'])).toEqual({ ...en.shell, ...shell });
  expect(wordsIn(['tlh', `${language}-AQ`, 'en'])).toEqual({ ...en.shell, ...shell });
});

test('English stands in for a language that we lack', () => {
  expect(wordsIn(['tlh'])).toEqual(en.shell);
  expect(wordsIn([])).toEqual(en.shell);
});
