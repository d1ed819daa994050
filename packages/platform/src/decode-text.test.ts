import { expect, test } from 'vitest';
import { decodeText } from './decode-text';

const TEXT = '{"name":"さくら"}';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
])('a file saved as %s gives its text', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});
