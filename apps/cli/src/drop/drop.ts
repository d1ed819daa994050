import { parseArgs } from 'node:util';
import { answerLines } from '../lines';
import { dropEntries } from './entries';
import { IndexedStack } from './indexed-stack';
import { type Stack, WIDTH } from './moves';
import { ScannedStack } from './scanned-stack';

function drawRow(row: number): string {
  let text = '';
  for (let column = 0; column < WIDTH; column++) text += row & (1 << column) ? '#' : '.';
  return `${text}\n`;
}

/** The final field of a line's game, or null if it has no entries, as when a spreadsheet saves a blank row. */
function play(scanned: ScannedStack, line: string): Stack | null {
  scanned.empty();
  if (dropEntries(scanned, line) === 0) return null;
  if (!scanned.gaveUp) return scanned;
  const indexed = new IndexedStack();
  dropEntries(indexed, line);
  return indexed;
}

export async function drop(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: { show: { type: 'boolean' } } });
  const scanned = new ScannedStack();
  await answerLines(positionals, (line) => {
    const stack = play(scanned, line);
    if (!stack) return '';
    if (!values.show) return `${stack.height}\n`;
    return `${stack.height}\n${stack.rowsFromFloor().reverse().map(drawRow).join('')}\n`;
  });
  return 0;
}
