import { createReadStream, fstatSync } from 'node:fs';
import { TextDecoder } from '@exodus/bytes/encoding-lite.js';
// @ts-expect-error Only the index has types, and its conversion tables would slow every start.
import { isUTF16BE, isUTF16LE } from 'encoding-japanese/src/encoding-detect.js';
import { Fault } from './output';

const STANDARD_INPUT = '-';

const READ_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'there is no permission to read it',
};

export function filesOrStandardInput(files: readonly string[]): readonly string[] {
  return files.length > 0 ? files : [STANDARD_INPUT];
}

export function nameOf(file: string): string {
  return file === STANDARD_INPUT ? 'standard input' : file;
}

/** Decodes UTF-8, or UTF-16 as PowerShell writes it, with or without a byte-order mark. */
export async function* decoded(chunks: AsyncIterable<Buffer> | Iterable<Buffer>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let start = Buffer.alloc(0);
  for await (const chunk of chunks) {
    if (!decoder) start = Buffer.concat([start, chunk]);
    // Two bytes tell the encoding. Waiting for more would hold back the answer to a short first line.
    if (start.length < 2) continue;
    const bytes = decoder ? chunk : start;
    const two = start.subarray(0, 2);
    decoder ??= new TextDecoder(isUTF16LE(two) ? 'utf-16le' : isUTF16BE(two) ? 'utf-16be' : 'utf-8');
    yield decoder.decode(bytes, { stream: true });
  }
  yield decoder ? decoder.decode() : start.toString();
}

/** The file's text, a part at a time. */
export async function* readText(file: string): AsyncGenerator<string> {
  // Node gives a redirected folder as an empty stream.
  if (file === STANDARD_INPUT && fstatSync(0).isDirectory()) {
    throw new Fault(`${nameOf(file)}: ${READ_FAULTS.EISDIR}`);
  }
  try {
    yield* decoded(file === STANDARD_INPUT ? process.stdin : createReadStream(file));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Fault(`${nameOf(file)}: ${READ_FAULTS[code] ?? message}`);
  }
}
