import { expect, test } from 'vitest';
import en from '../../../locales/en.json';
import { labelsFor } from './labels';

const LOCALES = Object.entries(import.meta.glob('../../../locales/*.json', { eager: true, import: 'default' }));

test.each(LOCALES)('%s is found by its name, in any region, behind a language that we lack', (path, { shell }) => {
  const language = path.match(/([^/]+)\.json$/)[1];
  expect(labelsFor([language, 'en'])).toEqual({ ...en.shell, ...shell });
  expect(labelsFor(['tlh', `${language}-AQ`, 'en'])).toEqual({ ...en.shell, ...shell });
});

test('English stands in for a language that we lack', () => {
  expect(labelsFor(['tlh'])).toEqual(en.shell);
  expect(labelsFor([])).toEqual(en.shell);
});
