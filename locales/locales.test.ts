import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

function flatten(words: object, path = ''): [string, string][] {
  return Object.entries(words).flatMap(([key, value]) =>
    typeof value === 'string' ? [[path + key, value]] : flatten(value, `${path}${key}.`),
  );
}

const PLURAL = /_(zero|one|two|few|many|other)$/;
const FILES = readdirSync(import.meta.dirname).filter((file) => file.endsWith('.json'));

const readForms = (file: string) => flatten(JSON.parse(readFileSync(join(import.meta.dirname, file), 'utf8')));
/** The plural forms of a phrase share one key. */
const read = (file: string) => readForms(file).map(([key, text]) => [key.replace(PLURAL, ''), text] as const);
const outline = (file: string) =>
  new Set(
    read(file).map(([key, text]) => `${key} ${text.trim() ? (text.match(/\{\{.*?\}\}/g) ?? []).sort() : 'empty'}`),
  );

test.each(FILES.filter((file) => file !== 'en.json'))('%s has the keys and placeholders of English', (file) => {
  expect(outline(file)).toEqual(outline('en.json'));
});

test.each(FILES)('%s has each plural form of its language wherever there is a count', (file) => {
  const { pluralCategories } = new Intl.PluralRules(file.replace('.json', '')).resolvedOptions();
  const counted = readForms(file).flatMap(([key, text]) => (text.includes('{{count') ? key : []));
  const wanted = counted.flatMap((key) => pluralCategories.map((form) => `${key.replace(PLURAL, '')}_${form}`));
  expect(new Set(counted)).toEqual(new Set(wanted));
});

/** Each row names one thing in several places. */
const SAME_TERMS = [
  ['actions.hardDrop', 'custom.rules.hardDrop', 'stage.hints.hardDrop'],
  ['actions.hold', 'custom.rules.hold', 'stage.hints.hold'],
  ['actions.rewind', 'stage.hints.rewind'],
  ['actions.drop', 'stage.hints.drop'],
  ['statistics.fourLineRate', 'summary.facts.fourLineRate'],
  ['statistics.transition', 'summary.facts.transition'],
  ['stage.score', 'summary.facts.score', 'records.headings.score', 'replays.orders.score'],
  ['stage.lines', 'summary.facts.lines', 'records.headings.lines'],
  ['stage.level', 'options.level', 'summary.facts.level', 'records.headings.level', 'replays.orders.level'],
  ['verdict.draw', 'records.outcomes.drawn'],
];

test.each(FILES)('%s has one term for each thing', (file) => {
  const words = new Map(read(file));
  const terms = SAME_TERMS.map((keys) => [...new Set(keys.map((key) => words.get(key) ?? key))]);
  expect(terms.filter(({ length }) => length > 1)).toEqual([]);
});

/** Each row names things that a player must tell apart. */
const DIFFERENT_TERMS = [
  ['menu.back', 'stage.hints.rewind', 'wayBack.rejoin'],
  ['menu.done', 'room.ready'],
  ['room.withdraw', 'match.concede', 'room.leave'],
  ['room.statuses.late', 'room.statuses.due', 'room.statuses.held'],
  ['versus.strengths.4', 'versus.strengths.5'],
  ['shell.stay', 'pause.quit'],
  ['event.game', 'event.stages.match'],
];

test.each(FILES)('%s has different terms for different things', (file) => {
  const words = new Map(read(file));
  const termOf = (key: string) => words.get(key)?.replace(/\d|\{\{.*?\}\}/g, '');
  expect(DIFFERENT_TERMS.filter((keys) => new Set(keys.map(termOf)).size < keys.length)).toEqual([]);
});

test('German has no word for a hint or a picture where English has taps or frames', () => {
  expect(read('de.json').filter(([, text]) => /\b(Tipps?|Bild(er)?)\b/.test(text))).toEqual([]);
});

function sourceOf(folder: string) {
  const root = join(import.meta.dirname, '..', folder);
  return readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test|\.fixture)\.tsx?$/.test(file))
    .map((file) => readFileSync(join(root, file), 'utf8'))
    .join('\n');
}

// The type checker finds keys that are missing. This finds those that nothing asks for.
test('every key is used', () => {
  const game = sourceOf('apps/game/src');
  const shell = sourceOf('apps/desktop/src');
  const everything = [
    game,
    ...['engine', 'match', 'bot', 'platform'].map((name) => sourceOf(`packages/${name}/src`)),
  ].join('\n');
  const templates = [...game.matchAll(/\bt\(`(.+?)`/g)].map(
    ([, key = '']) => new RegExp(`^${key.replaceAll('.', '\\.').replace(/\$\{.*?\}/g, '([^.]+)')}$`),
  );
  const isNamed = (part: string) => new RegExp(`'${part}'|\\b${part}[:,]|\\b${part}\\]`).test(everything);
  const isUsed = (key: string) =>
    game.includes(`'${key}'`) ||
    (key === 'language' && game.includes('?.language')) ||
    (key.startsWith('shell.') && new RegExp(`['.]${key.slice('shell.'.length)}\\b`).test(shell)) ||
    templates.some((template) => template.exec(key)?.slice(1).every(isNamed));
  expect(
    read('en.json')
      .map(([key]) => key)
      .filter((key) => !isUsed(key)),
  ).toEqual([]);
});
