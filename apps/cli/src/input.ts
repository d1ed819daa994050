import { createReadStream, fstatSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';

import { Fault } from './fault';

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

type Decoder = Pick<StringDecoder, 'write' | 'end'>;

function utf16Decoder(encoding: 'utf-16le' | 'utf-16be'): Decoder {
  const decoder = new TextDecoder(encoding);
  return { write: (bytes: Buffer) => decoder.decode(bytes, { stream: true }), end: () => decoder.decode() };
}

/** PowerShell writes UTF-16. Without its byte-order mark, the zero half of the first character gives it away. */
function decoderFor([first, second]: Buffer): Decoder {
  if ((first === 0xff && second === 0xfe) || second === 0) return utf16Decoder('utf-16le');
  if ((first === 0xfe && second === 0xff) || first === 0) return utf16Decoder('utf-16be');
  return new StringDecoder('utf8');
}

export async function* decoded(chunks: AsyncIterable<Buffer> | Iterable<Buffer>): AsyncGenerator<string> {
  let decoder: Decoder | undefined;
  let start = Buffer.alloc(0);
  for await (const chunk of chunks) {
    if (decoder) {
      yield decoder.write(chunk);
    } else {
      start = Buffer.concat([start, chunk]);
      if (start.length < 2) continue;
      decoder = decoderFor(start);
      yield decoder.write(start);
    }
  }
  yield decoder ? decoder.end() : start.toString();
}

/** The file's text, a part at a time. It may start with a byte-order mark, which `trim` removes. */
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
