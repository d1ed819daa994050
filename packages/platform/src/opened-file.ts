import { isNgf } from '@longbar/match';
import { decodeText } from './decode-text';

/** A file that the player or the system asked the app to open. One that is too large or unreadable has no text. */
export type OpenedFile = { name: string; text: string } | { name: string; fault: 'too-large' | 'unreadable' };

/** A console's recording is not text, and keeps its bytes. */
export type OpenedReplay = OpenedFile | { name: string; ngf: Uint8Array };

export function openedReplay(name: string, bytes: Uint8Array): OpenedReplay {
  return isNgf(name, bytes) ? { name, ngf: bytes } : { name, text: decodeText(bytes) };
}
