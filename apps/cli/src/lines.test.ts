import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { Readable } from 'node:stream';
import { decodeText } from '@longbar/platform';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decoded, linesOf } from './lines';
import { fileWith, longbar, startLongbar } from './longbar.fixture';

const ENCODINGS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
];

function* cut(bytes, size) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

test('any bytes give the same text as in the app, however they are cut', async () => {
  const anyStart = fc.constantFrom('', 'efbbbf', 'fffe', 'feff', 'efbb', '3c003f007800');
  const anyCase = [anyStart, fc.uint8Array(), fc.integer({ min: 1, max: 9 })];
  await fc.assert(
    fc.asyncProperty(...anyCase, async (start, rest, size) => {
      const bytes = Buffer.concat([Buffer.from(start, 'hex'), rest]);
      expect((await decoded(Readable.from(cut(bytes, size))).toArray()).join('')).toBe(decodeText(bytes));
    }),
    { numRuns: 500 },
  );
});

test.each([
  ['drop', 'Q0,Q0\n'],
  ['simulate', '{"name":"tap","pieces":"TJ","inputs":"1L"}\n'],
  ['verify', '{"format":"longbar-replay"}\n'],
])('%s refuses UTF-16 with no mark, and says what to do', (command, text) => {
  for (const bytes of [Buffer.from(text, 'utf16le'), Buffer.from(text, 'utf16le').swap16()]) {
    const stderr = expect.stringContaining('UTF-16 with no byte-order mark, save it as UTF-8');
    expect(longbar([command], bytes)).toEqual({ status: 1, stdout: '', stderr });
  }
});

test('lines read the same in any encoding, with any line end, however the bytes are cut', async () => {
  const anyLines = fc.array(fc.constantFrom('Q0', 'I0,I4', '{"name":"Zoë 🎮"}'), { minLength: 1 });
  const anyForm = fc.tuple(fc.constantFrom(...ENCODINGS), fc.constantFrom('\n', '\r\n', '\r'));
  await fc.assert(
    fc.asyncProperty(anyLines, anyForm, fc.integer({ min: 1, max: 9 }), async (lines, [encode, end], size) => {
      const bytes = encode(lines.join(end));
      const read = [];
      for await (const some of linesOf(decoded(Readable.from(cut(bytes, size)))))
        read.push(...some.map((line) => line.trim()));
      expect(read).toEqual(lines);
    }),
  );
});

test('files and standard input are read in the order named, and a fault names its file and line', () => {
  const [first, last] = [fileWith(Buffer.from('\ufeffI0\r\n\r\nQ0', 'utf16le')), fileWith('L0\n\nX\u001b1\nQ0\n')];
  expect(longbar(['drop', first, '-', '-', last], 'Q0,Q0\n')).toEqual({
    status: 1,
    stdout: '1\n2\n4\n3\n',
    stderr: expect.stringContaining(`${last}, line 3: entry 1, "X\\u001b1"`),
  });
});

test.each([
  ['no-such-file', 'there is no such file'],
  [tmpdir(), 'it is a folder, not a file'],
])('%s cannot be read: %s', (file, cause) => {
  expect(longbar(['drop', file])).toEqual({ status: 1, stdout: '', stderr: `longbar drop: ${file}: ${cause}\n` });
});

test('a line is answered before the input ends, and a closed pipe ends the command quietly', async () => {
  const child = startLongbar(['drop']);
  let stderr = '';
  child.stderr.on('data', (text) => {
    stderr += text;
  });
  child.stdin.write('Q0\n');
  expect(String(await once(child.stdout, 'data'))).toBe('2\n');
  await once(child.stdout.destroy(), 'close');
  child.stdin.write('Q0\n');
  const [status] = await once(child, 'close');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});
