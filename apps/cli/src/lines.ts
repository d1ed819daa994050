import { constants } from 'node:buffer';
import { pipeline, type Readable } from 'node:stream';
import { DecodeStream } from 'encoding-sniffer';
import { filesOrStandardInput, nameOf, readParts, ZERO_HINT } from './input';
import { Fault, print } from './output';

/** Gives the text that `decodeText` would, as the bytes come in. An error in reading is thrown to the text's reader. */
export function decoded(bytes: Readable): AsyncIterable<string> {
  // The mark of UTF-16 has two bytes. Waiting for more would hold back the answer to a short first line.
  return pipeline(bytes, new DecodeStream({ transportLayerEncodingLabel: 'utf-8', maxBytes: 2 }), () => {});
}

/** The lines that each part of a text completes. A line ends with LF, CRLF or CR. */
export async function* linesOf(parts: AsyncIterable<string> | Iterable<string>): AsyncGenerator<string[]> {
  let unfinished = '';
  let afterReturn = false;
  for await (const part of parts) {
    if (part === '') continue;
    if (unfinished.length + part.length > constants.MAX_STRING_LENGTH) throw new SyntaxError('it is too long to read');
    const text = afterReturn && part.startsWith('\n') ? part.slice(1) : part;
    afterReturn = part.endsWith('\r');
    const lines = text.split(text.includes('\r') ? /\r\n?|\n/ : '\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    yield lines;
  }
  yield [unfinished];
}

/**
 * Prints the answer to each line of the files that is not blank, as the lines come in, until the pipe is closed.
 * If `answer` throws a `SyntaxError`, the earlier answers are printed and the fault is given its place.
 */
export async function answerLines(files: readonly string[], answer: (line: string) => string): Promise<void> {
  for (const file of filesOrStandardInput(files)) {
    let number = 1;
    let answers = '';
    try {
      for await (const lines of linesOf(readParts(file, decoded))) {
        for (const line of lines) {
          // Any line may start with a byte-order mark, if files were joined together.
          const text = line.trim();
          if (text.includes('\0')) throw new SyntaxError(ZERO_HINT);
          if (text !== '') answers += answer(text);
          number += 1;
        }
        if (answers !== '' && !(await print(answers))) return;
        answers = '';
      }
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      await print(answers);
      throw new Fault(`${nameOf(file)}, line ${number}: ${error.message}`);
    }
  }
}
