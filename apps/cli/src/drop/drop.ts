import { parseArgs } from 'node:util';
import { answerLines } from '../lines';
import { dropEntries } from './entries';
import { WIDTH } from './moves';
import { Stack } from './stack';

function drawRow(row: number): string {
  return `${[...row.toString(2).padStart(WIDTH, '0')]
    .map((bit) => (bit === '1' ? '#' : '.'))
    .reverse()
    .join('')}\n`;
}

export async function drop(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: { show: { type: 'boolean' } } });
  const stack = new Stack();
  await answerLines(positionals, (line) => {
    stack.empty();
    // A spreadsheet saves a blank row as a line of commas.
    if (dropEntries(stack, line) === 0) return '';
    return values.show ? `${stack.height}\n${stack.rowsFromTop().map(drawRow).join('')}\n` : `${stack.height}\n`;
  });
  return 0;
}
