import { readFileSync } from 'node:fs';
import { PRESETS } from '@longbar/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../model/limits';
import { bearsOut, isCheckable, parseReplay } from './replay';
import { formatEmbeddedReplay, formatReplay } from './replay-text';

// Every later release must still read this file.
const VERSION_1 = readFileSync(new URL('version-1.fixture.longbar', import.meta.url), 'utf8');
const { replay } = parseReplay(VERSION_1);

function edited(edit) {
  const json = JSON.parse(VERSION_1);
  edit(json);
  return parseReplay(JSON.stringify(json));
}

test('a version 1 match with attacks still plays to its results', () => {
  expect(replay).toMatchObject({ kind: 'match', winner: 0, players: [{ name: 'Ann' }, { name: 'Bob' }] });
  expect(replay.players[1].recording.attacks).not.toEqual([]);
  expect(replay.players.map(bearsOut)).toEqual([true, true]);
});

test.each([
  ['party', 'match', [280]],
  ['party-top-outs', 'match', [0]],
  ['imported', 'imported', [26_502]],
  ['race', 'race', [94, 26_502]],
])('the %s replay that 2.0.0 wrote has every field, and plays to its results', (name, kind, scores) => {
  const text = readFileSync(new URL(`released/2.0.0-${name}.longbar`, import.meta.url), 'utf8');
  const { format: _format, version, ...fields } = JSON.parse(text);
  const { replay: read } = parseReplay(text);
  expect([version, read.kind, read.players.map(({ result }) => result.score)]).toEqual([3, kind, scores]);
  expect(read).toEqual(fields);
  expect(read.players.map(bearsOut)).not.toContain(false);
});

test('a replay is read back as it was written', () => {
  expect(parseReplay(formatReplay(replay))).toEqual({ replay });
});

test('a web page gives its replay whatever the names, and a page with none or half of one says so', () => {
  const pageOf = (held) => `<!doctype html><script id="longbar-replay">${formatEmbeddedReplay(held)}</script>`;
  for (const name of ['</script>', '<!--', '\\u003c', '"\\']) {
    const named = { ...replay, players: replay.players.map((player) => ({ ...player, name })) };
    expect(parseReplay(`\ufeff${pageOf(named)}`)).toEqual({ replay: named });
  }
  expect(parseReplay('<!doctype html><p>Results</p>')).toEqual({ fault: 'not-a-replay' });
  expect(parseReplay(pageOf(replay).slice(0, 300))).toMatchObject({ fault: 'damaged' });
});

test('a race is written as version 3, since 1.1.0 would call it damaged', () => {
  expect(['match', 'race'].map((kind) => JSON.parse(formatReplay({ ...replay, kind })).version)).toEqual([2, 3]);
});

test('a byte-order mark, Windows line ends and unknown fields do no harm', () => {
  const text = JSON.stringify({ ...JSON.parse(VERSION_1), note: 'final' }, null, 2).replaceAll('\n', '\r\n');
  expect(parseReplay(`\ufeff${text}`)).toEqual({ replay });
});

test('a changed result is not borne out', () => {
  const [ann] = replay.players;
  expect(bearsOut({ ...ann, result: { ...ann.result, score: ann.result.score + 1 } })).toBe(false);
});

test.each(['', '\0\0\0', '{}', '[]', 'null', '{"format":"other","version":1}'])('%j is not a replay', (text) => {
  expect(parseReplay(text)).toEqual({ fault: 'not-a-replay' });
});

test('a newer, an oversized and a cut-off file are told apart', () => {
  expect(parseReplay('{"format":"longbar-replay","version":4}')).toEqual({ fault: 'newer', version: 4 });
  expect(parseReplay(VERSION_1.padEnd(LIMITS.replayBytes + 1))).toEqual({ fault: 'too-large' });
  expect(parseReplay(VERSION_1.slice(0, 200))).toMatchObject({ fault: 'damaged', where: '' });
});

test.each([
  ['date', (json) => Object.assign(json, { date: 'today' })],
  ['players', (json) => json.players.push(json.players[0])],
  ['winner', (json) => Object.assign(json, { winner: 1, players: [json.players[0]] })],
  ['players.1.recording.inputs', (json) => Object.assign(json.players[1].recording, { inputs: '3X' })],
  ['players.0.recording.setup.seed', (json) => Object.assign(json.players[0].recording.setup, { seed: '000000' })],
])('damage at %s is named', (where, edit) => {
  expect(edited(edit)).toMatchObject({ fault: 'damaged', where });
});

test('a file with any stretch overwritten gives a fault, or a replay that can be played', () => {
  const property = fc.property(fc.nat(VERSION_1.length), fc.string({ maxLength: 3 }), (at, junk) => {
    const parsed = parseReplay(VERSION_1.slice(0, at) + junk + VERSION_1.slice(at + junk.length));
    if (parsed.replay) expect(() => parsed.replay.players.map(bearsOut)).not.toThrow();
    else expect(['damaged', 'not-a-replay', 'newer']).toContain(parsed.fault);
  });
  fc.assert(property, { numRuns: 500 });
});

test('a date with a UTC offset is a date', () => {
  expect(edited((json) => Object.assign(json, { date: '2026-05-17T21:30:00+02:00' }))).toHaveProperty('replay');
});

test('the size limit counts bytes', () => {
  expect(edited((json) => Object.assign(json, { note: 'é'.repeat(LIMITS.replayBytes / 2) }))).toEqual({
    fault: 'too-large',
  });
});

test.each([
  ['players', (json, list) => Object.assign(json, { players: list })],
  ['players.0.recording.attacks', (json, list) => Object.assign(json.players[0].recording, { attacks: list })],
])('a huge list at %s is refused for its length', (where, edit) => {
  expect(edited((json) => edit(json, Array(LIMITS.attacks + 1).fill({})))).toMatchObject({
    where,
    cause: expect.stringContaining('at most'),
  });
});

test('a million objects are refused unparsed, and two recordings with all their attacks are not', () => {
  const withAttacks = (attacks, players) =>
    edited((json) => json.players.slice(0, players).map(({ recording }) => Object.assign(recording, { attacks })));
  expect(withAttacks(Array(1_300_000).fill({}), 1)).toEqual({
    fault: 'damaged',
    where: '',
    cause: 'more than 120000 objects and lists',
  });
  const most = Array.from({ length: LIMITS.attacks }, (_, index) => ({ frame: index + 1, rows: 1 }));
  expect(withAttacks(most, 2).replay.players[1].recording.attacks).toHaveLength(LIMITS.attacks);
});

test.each([
  ['players.0.recording.setup.start.field', { field: ['#'] }],
  ['players.0.recording.setup.start.pieces', { pieces: 'TX' }],
])('a start position that is bad at %s is named', (where, start) => {
  expect(edited((json) => Object.assign(json.players[0].recording.setup, { start }))).toMatchObject({ where });
});

test.each([
  {},
  { speed: 3 },
  { limit: 600 },
  { start: { lines: 120 } },
  { rules: PRESETS.tournament },
  { rules: { ...PRESETS.nes, dasOnly: true } },
])('a replay with %j is written as version 2, and reads back', (more) => {
  const { replay } = parseReplay(VERSION_1);
  Object.assign(replay.players[0].recording.setup, more);
  expect([JSON.parse(formatReplay(replay)).version, parseReplay(formatReplay(replay))]).toEqual([2, { replay }]);
});

test.each([
  ['a row of another width', { field: ['#'] }],
  ['more pieces skipped than are listed', { skip: 1 }],
])('a correction with %s is named', (_, more) => {
  const corrections = [{ frame: 1, score: 0, ...more }];
  const where = 'players.0.recording.corrections';
  expect(edited((json) => Object.assign(json.players[0].recording, { corrections }))).toMatchObject({ where });
});

test('a game with corrections is vouched for by nothing, even without the mark of an import', () => {
  const { replay } = edited((json) =>
    Object.assign(json.players[0].recording, { corrections: [{ frame: 1, score: 9 }] }),
  );
  expect([replay.players.map(isCheckable), JSON.parse(formatReplay(replay)).version]).toEqual([[false, true], 3]);
});
