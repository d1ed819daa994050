import { decodeText, type OpenedFile } from '@longbar/platform';

/** The text of a file that the player chose or dropped. */
export async function readFile(file: File, mostBytes: number): Promise<OpenedFile> {
  const { name } = file;
  if (file.size > mostBytes) return { name, fault: 'too-large' };
  try {
    return { name, text: decodeText(new Uint8Array(await file.arrayBuffer())) };
  } catch {
    return { name, fault: 'unreadable' };
  }
}
