import { constants } from 'node:buffer';
import { filesOrStandardInput, nameOf, readText } from './input';
import { Fault, print } from './output';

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
      for await (const lines of linesOf(readText(file))) {
        for (const line of lines) {
          // Any line may start with a byte-order mark, if files were joined together.
          const text = line.trim();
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
