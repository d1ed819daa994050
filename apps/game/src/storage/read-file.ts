import { decodeText, type OpenedFile } from '@longbar/platform';

/** The bytes of a file that the player chose or dropped. */
export async function readBytes(
  file: File,
  mostBytes: number,
): Promise<{ name: string; bytes: Uint8Array } | Extract<OpenedFile, { fault: string }>> {
  const { name } = file;
  if (file.size > mostBytes) return { name, fault: 'too-large' };
  try {
    return { name, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    return { name, fault: 'unreadable' };
  }
}

export async function readFile(file: File, mostBytes: number): Promise<OpenedFile> {
  const read = await readBytes(file, mostBytes);
  return 'bytes' in read ? { name: read.name, text: decodeText(read.bytes) } : read;
}
