import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** Reads UTF-8, or the UTF-16 with a byte-order mark that Notepad and PowerShell may save. The mark is dropped. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
