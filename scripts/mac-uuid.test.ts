import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { afterPack } from './mac-uuid.mjs';

const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
const command = (type, body) => Buffer.concat([words(type, 8 + body.length), body]);
const uuidCommand = (hex) => command(0x1b, Buffer.from(hex, 'hex'));

/** A 64-bit Mach-O file for Apple silicon. Its code looks like a UUID command, and must be left alone. */
function machO(...commands) {
  const header = words(0xfeedfacf, 0x0100000c, 0, 2, commands.length, Buffer.concat(commands).length, 0, 0);
  return Buffer.concat([header, ...commands, uuidCommand('ee'.repeat(16))]);
}

function packed(executable, id = 'app.longbar.Longbar', electronPlatformName = 'darwin') {
  const appOutDir = mkdtempSync(join(tmpdir(), 'longbar-'));
  const path = join(appOutDir, 'Longbar.app/Contents/MacOS/Longbar');
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, executable);
    afterPack({ electronPlatformName, appOutDir, packager: { appInfo: { id, productFilename: 'Longbar' } } });
    return readFileSync(path);
  } finally {
    rmSync(appOutDir, { recursive: true });
  }
}

// RFC 9562's example of version 5: the name www.example.com in the DNS namespace.
const [BEFORE, NAME, AFTER] = [
  '6ba7b8109dad11d180b400c04fd430c8',
  'www.example.com',
  '2ed6657de927568b95e12665a8aea6a2',
];

test('the UUID is replaced wherever its command is, and no other byte changes', () => {
  const body = fc.uint8Array({ minLength: 16, maxLength: 64 });
  const others = fc.array(fc.tuple(fc.constantFrom(0x19, 0x0c, 0x80000028), body).map((parts) => command(...parts)));
  fc.assert(
    fc.property(others, others, (first, last) => {
      const withUuid = (hex) => machO(...first, uuidCommand(hex), ...last);
      expect(packed(withUuid(BEFORE), NAME)).toEqual(withUuid(AFTER));
    }),
  );
});

test('another app on the same Electron gets another UUID', () => {
  const electron = machO(uuidCommand(BEFORE));
  expect(packed(electron)).not.toEqual(packed(electron, 'another.app'));
});

test.each([
  ['has no UUID', machO(command(0x19, Buffer.alloc(64)))],
  ['is cut off in its UUID', machO(uuidCommand(BEFORE)).subarray(0, 50)],
  ['is universal', Buffer.concat([Buffer.from('cafebabe', 'hex'), machO(uuidCommand(BEFORE))])],
  ['is empty', Buffer.alloc(0)],
])('an executable that %s stops the build', (_, executable) => {
  expect(() => packed(executable)).toThrow(/Longbar is not a 64-bit Mach-O file/);
});

test.each(['linux', 'win32'])('a build for %s is left alone', (system) => {
  const executable = machO(uuidCommand(BEFORE));
  expect(packed(executable, NAME, system)).toEqual(executable);
});
