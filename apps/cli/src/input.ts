import { createReadStream, fstatSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { Fault } from './output';

export const STANDARD_INPUT = '-';

const READ_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'there is no permission to read it',
};

export const FILES_HELP = 'The files to read, in order; none, or -, is standard input';

/** No valid input has a zero in it, and every other byte of UTF-16 is usually one. */
export const ZERO_HINT = 'it has zero bytes; if it is UTF-16 with no byte-order mark, save it as UTF-8';

export function filesOrStandardInput(files: readonly string[]): readonly string[] {
  return files.length > 0 ? files : [STANDARD_INPUT];
}

export function nameOf(file: string): string {
  return file === STANDARD_INPUT ? 'standard input' : file;
}

/** The parts that `convert` makes of the file's stream of bytes. */
export async function* readParts<Part>(
  file: string,
  convert: (bytes: Readable) => AsyncIterable<Part>,
): AsyncGenerator<Part> {
  // Node gives a redirected folder as an empty stream.
  if (file === STANDARD_INPUT && fstatSync(0).isDirectory()) {
    throw new Fault(`${nameOf(file)}: ${READ_FAULTS.EISDIR}`);
  }
  try {
    yield* convert(file === STANDARD_INPUT ? process.stdin : createReadStream(file));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Fault(`${nameOf(file)}: ${READ_FAULTS[code] ?? message}`);
  }
}
