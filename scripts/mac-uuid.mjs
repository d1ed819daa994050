// macOS ties the Local Network permission to the UUID in an app's executable, and every app that is built on one
// version of Electron has the same. This electron-builder hook gives Longbar its own, before the app is signed.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** From Apple's mach-o/loader.h. */
const MH_MAGIC_64 = 0xfeedfacf;
const LC_UUID = 0x1b;
const HEADER = { bytes: 32, commandCountAt: 16 };

/**
 * @param {Buffer} executable
 * @returns {Buffer | undefined} The 16 bytes of its UUID, not a copy of them.
 */
function findUuid(executable) {
  if (executable.length < HEADER.bytes || executable.readUInt32LE(0) !== MH_MAGIC_64) return undefined;
  let at = HEADER.bytes;
  // Each load command starts with its type and its size, of four bytes each.
  for (let left = executable.readUInt32LE(HEADER.commandCountAt); left > 0 && at + 24 <= executable.length; left--) {
    if (executable.readUInt32LE(at) === LC_UUID) return executable.subarray(at + 8, at + 24);
    at += executable.readUInt32LE(at + 4);
  }
  return undefined;
}

/**
 * @param {import('electron-builder').AfterPackContext} context
 * @returns {void}
 */
export function afterPack({ electronPlatformName, appOutDir, packager: { appInfo } }) {
  if (electronPlatformName !== 'darwin') return;
  const path = join(appOutDir, `${appInfo.productFilename}.app`, 'Contents', 'MacOS', appInfo.productFilename);
  const executable = readFileSync(path);
  const uuid = findUuid(executable);
  if (!uuid) throw new Error(`${path} is not a 64-bit Mach-O file for one architecture with a UUID.`);
  // A name-based UUID (version 5) with Electron's as its namespace, so that the same build gives the same bytes.
  createHash('sha1').update(uuid).update(appInfo.id).digest().copy(uuid);
  uuid.writeUInt8((uuid.readUInt8(6) & 0x0f) | 0x50, 6);
  uuid.writeUInt8((uuid.readUInt8(8) & 0x3f) | 0x80, 8);
  writeFileSync(path, executable);
}
