import { createReadStream, fstatSync } from 'node:fs';
import { TextDecoder } from 'node:util';

/** A fault in what the user gave. Its message says where, and why. */
export class InputError extends Error {}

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

/** PowerShell writes UTF-16. Without its byte-order mark, the zero half of the first character gives it away. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

export async function* decoded(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let start: Uint8Array = new Uint8Array();
  for await (const chunk of chunks) {
    if (decoder) {
      yield decoder.decode(chunk, { stream: true });
      continue;
    }
    start = Buffer.concat([start, chunk]);
    if (start.length < 2) continue;
    decoder = new TextDecoder(encodingOf(start));
    yield decoder.decode(start, { stream: true });
  }
  yield decoder ? decoder.decode() : new TextDecoder().decode(start);
}

/** The file's text, a part at a time, with no byte-order mark. */
export async function* readText(file: string): AsyncGenerator<string> {
  // Node gives a redirected folder as an empty stream.
  if (file === STANDARD_INPUT && fstatSync(0).isDirectory()) {
    throw new InputError(`${nameOf(file)}: ${READ_FAULTS.EISDIR}`);
  }
  try {
    yield* decoded(file === STANDARD_INPUT ? process.stdin : createReadStream(file));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(`${nameOf(file)}: ${READ_FAULTS[code] ?? message}`);
  }
}
