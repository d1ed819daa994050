import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { NGF_EXTENSION, REPLAY_EXTENSION } from '@longbar/match';
import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import { SERVICE } from '../packages/net/src/mdns-sockets';
import { ROOT } from './setup/checkout.mjs';

// The installers can be built only on their own systems, and with downloads. These checks need neither.
const { validateConfiguration } = createRequire(import.meta.url)('app-builder-lib/out/util/config/config');
const read = (...path) => readFileSync(join(ROOT, ...path));
const config = load(read('electron-builder.yml').toString());
const QUIET = { isEnabled: false, add() {} };

function sizeOfPng(bytes) {
  expect(bytes.toString('latin1', 0, 8)).toBe('\x89PNG\r\n\x1a\n');
  expect(bytes.toString('latin1', bytes.length - 8, bytes.length - 4)).toBe('IEND');
  expect(bytes.readUInt32BE(20)).toBe(bytes.readUInt32BE(16));
  return bytes.readUInt32BE(16);
}

test('electron-builder accepts the settings, and would refuse a misspelt one', async () => {
  await validateConfiguration(structuredClone(config), QUIET);
  await expect(validateConfiguration({ ...config, mac: { hardendRuntime: true } }, QUIET)).rejects.toThrow();
});

test('each system has its targets, and no two write the same file', () => {
  expect(config.win.target.map(({ target }) => target)).toEqual(['nsis', 'zip']);
  expect(config.mac.target).toEqual([{ target: 'dmg', arch: ['arm64', 'x64'] }]);
  expect(config.linux.target).toEqual(['AppImage', 'deb', 'tar.gz']);
  expect(config.artifactName).toMatch(/\{arch\}.*\{ext\}$/);
});

test('macOS lets the app start unsigned and look for our rooms', () => {
  expect(config.mac).toMatchObject({ identity: '-', hardenedRuntime: false });
  expect(config.mac.extendInfo.NSBonjourServices).toEqual([`_${SERVICE}._tcp`]);
  expect(config.mac.extendInfo.NSLocalNetworkUsageDescription).toMatch(/local network/);
});

test('the macOS app gets its own UUID, and a valid signature even where signing is skipped', async () => {
  const { resolveFunction } = createRequire(import.meta.url)('app-builder-lib/out/util/resolve');
  const hook = await resolveFunction('module', config.afterPack, 'afterPack', ROOT);
  const context = { electronPlatformName: 'darwin', appOutDir: ROOT, packager: { appInfo: { productFilename: 'X' } } };
  expect(() => hook(context)).toThrow(join('X.app', 'Contents', 'MacOS', 'X'));
  expect(config.electronFuses.resetAdHocDarwinSignature).toBe(true);
});

test('the deb asks for the sound library by its new name first', () => {
  expect(config.deb.depends.filter((name) => name.includes('libasound'))).toEqual(['libasound2t64 | libasound2']);
});

test('the deb has a synopsis, is among the games, and recommends nothing', () => {
  expect(config.linux.synopsis).toMatch(/^.{10,79}$/);
  expect(config.deb).toMatchObject({ packageCategory: 'games', recommends: [] });
});

test('replays are registered as each system needs', () => {
  expect(config.fileAssociations).toMatchObject(
    [REPLAY_EXTENSION, NGF_EXTENSION].map((ext) => ({ ext, mimeType: expect.stringContaining('/') })),
  );
  expect(config.nsis.perMachine).toBe(true);
});

test("Windows' icon holds the sizes that it lists, up to 256", () => {
  const ico = read(config.win.icon);
  expect(ico.readUInt32LE(0)).toBe(0x10000);
  const sizes = Array.from({ length: ico.readUInt16LE(4) }, (_, index) => {
    const entry = ico.subarray(6 + 16 * index);
    const size = sizeOfPng(ico.subarray(entry.readUInt32LE(12)).subarray(0, entry.readUInt32LE(8)));
    expect(entry[0] || 256).toBe(size);
    return size;
  });
  expect(sizes).toEqual(expect.arrayContaining([16, 32, 48, 256]));
});

test("macOS' icon holds the size that each type stands for", () => {
  const icns = read(config.mac.icon);
  expect([icns.toString('latin1', 0, 4), icns.readUInt32BE(4)]).toEqual(['icns', icns.length]);
  const sizes = {};
  for (let at = 8; at < icns.length; at += icns.readUInt32BE(at + 4)) {
    sizes[icns.toString('latin1', at, at + 4)] = sizeOfPng(icns.subarray(at + 8, at + icns.readUInt32BE(at + 4)));
  }
  expect(sizes).toMatchObject({ ic11: 32, ic07: 128, ic08: 256, ic09: 512, ic10: 1024 });
});

test("Linux' icons are as large as their names say", () => {
  const names = readdirSync(join(ROOT, config.linux.icon)).filter((name) => name.endsWith('.png'));
  expect(names).toContain('512x512.png');
  for (const name of names) expect(sizeOfPng(read(config.linux.icon, name)), name).toBe(Number.parseInt(name, 10));
});
