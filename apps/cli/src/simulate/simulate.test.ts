import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import digests from '../../reference/digests.json';
import tournamentDigests from '../../reference/tournament-digests.json';
import { longbar } from '../longbar.fixture';
import { logOf } from './log';
import { parseScript } from './script';

function reference(file) {
  return readFileSync(new URL(`../../reference/${file}`, import.meta.url), 'utf8');
}

const lines = ['games.jsonl', 'tournament.jsonl'].flatMap((file) => reference(file).trim().split('\n'));
const scripts = new Map(lines.map(parseScript).map((script) => [script.name, script]));

function script(changes) {
  return JSON.stringify({ name: 'x', pieces: 'TJ', inputs: '1L', ...changes });
}

function log(changes) {
  return logOf(parseScript(script(changes)));
}

test.each(['ntsc-b28-mash-20', 'pal-a22-mash-34', 'ntsc-b18-tap-47'])('%s logs what the cartridge did', (name) => {
  expect(logOf(scripts.get(name))).toBe(reference(`${name}.log`));
});

test.each(Object.entries({ ...digests, ...tournamentDigests }))(
  "the log of %s has the digest of the cartridge's",
  (name, digest) => {
    expect(
      createHash('sha256')
        .update(logOf(scripts.get(name)))
        .digest('hex'),
    ).toBe(digest);
  },
);

test('a bad script stops the run with its line and cause, after the earlier logs', () => {
  expect(longbar(['simulate'], [script(), '', script({ level: 30 }), script()].join('\r\n'))).toEqual({
    status: 1,
    stdout: 'game x\n0 spawn T next=J score=0 lines=0 level=0 field=-\n1 move 3,0 4,0 5,0 4,1\n',
    stderr: 'longbar simulate: standard input, line 3: "level": it must be a whole number from 0 to 29\n',
  });
});

test('a seed stands in for the pieces and the field, and each of those wins where it is given', () => {
  const seeded = { seed: 'A08809', mode: 'B', height: 1, inputs: '' };
  expect(log({ ...seeded, pieces: undefined, field: '-' })).toMatch(/spawn L next=I .* field=-\n$/);
  expect(log(seeded)).toMatch(/spawn T next=J .* field=([#.]{10}\/){2}[#.]{10}\n$/);
});

test.each([
  [{ name: undefined }, '"name": it is missing'],
  [{ name: 'a\n0 land' }, '"name": it must be one line'],
  [{ pieces: undefined }, 'needs "pieces" or "seed"'],
  [{ pieces: 'TX' }, '"X" is not a piece'],
  [{ pieces: 'T' }, '"pieces" runs out on frame 0'],
  [{ inputs: '60D' }, '"pieces" runs out on frame 49'],
  [{ inputs: '1F' }, 'unknown button "F"'],
  [{ inputs: 'L' }, '"inputs": "L" is not a number of frames and buttons'],
  [{ held: 'x' }, '"held"'],
  [{ seed: '000142' }, 'short cycle'],
  [{ seed: 123456 }, '"seed": it must be text'],
  [{ field: '###' }, 'row 1 is not 10 cells'],
  [{ region: 'secam' }, '"region": it must be "ntsc" or "pal"'],
  [{ phase: 4 }, '"phase": it must be a whole number from 0 to 3'],
  [{ level: 1.5 }, '"level": it must be a whole number'],
  [{ lines: -1 }, '"lines": it must be a whole number from 0 to 9999'],
  [{ cap: 39 }, '"cap": it must be an object such as'],
  [{ cap: { level: 39 } }, '"cap.effect": it must be "halt" or "double"'],
  [{ cap: { effect: 'halt' } }, '"cap.level": it must be a whole number'],
  [{ cap: { level: 39, effect: 'halt', at: 1 } }, '"cap": unknown key "at"; use level, effect'],
  [{ dasOnly: 'true' }, '"dasOnly": it must be true or false'],
  [{ das_only: true }, 'unknown key "das_only"'],
  [
    { levle: 18 },
    'unknown key "levle"; use name, region, mode, level, height, phase, held, seed, field, pieces, inputs, lines, cap, dasOnly',
  ],
])('a script with %j is refused: %s', (changes, cause) => {
  expect(() => log(changes)).toThrow(cause);
});

test('any value under any key is either played or refused with a reason', () => {
  const anyKey = fc.constantFrom(...Object.keys(JSON.parse(lines[0])), 'seed', 'height', 'lines', 'cap', 'dasOnly');
  const anyLine = fc.oneof(
    fc.string(),
    fc.json(),
    fc.dictionary(anyKey, fc.jsonValue(), { maxKeys: 2 }).map((changes) => script(changes)),
  );
  const outcome = (line) => {
    try {
      return logOf(parseScript(line));
    } catch (error) {
      return String(error);
    }
  };
  fc.assert(
    fc.property(anyLine, (line) => /^(game |SyntaxError: .)/.test(outcome(line))),
    { numRuns: 1000 },
  );
});
