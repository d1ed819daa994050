import type { Command } from 'commander';
import { FILES_HELP } from '../input';
import { answerLines } from '../lines';
import { dropEntries } from './entries';
import { IndexedStack } from './indexed-stack';
import { type Stack, WIDTH } from './moves';
import { ScannedStack } from './scanned-stack';

const ABOUT = `Reads one game a line, and prints the height of each final stack. A game is a
list such as I0,I4,Q8: each entry is a shape and the column of its leftmost
cell, 0 to 9. Pieces fall straight down, and full rows are removed.`;

const MORE_HELP = `
Shapes:
  Q (or O)   Z     S     T     I      L    J
  ##         ##.   .##   ###   ####   #.   .#
  ##         .##   ##.   .#.          #.   .#
                                      ##   ##

Examples:
  echo I0,I4,Q8 | longbar drop
  echo L0,J2,L4,J6,Q8 | longbar drop --show
  longbar drop games.txt > heights.txt`;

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

function drop(files: string[], { show }: { show?: true }): Promise<void> {
  const scanned = new ScannedStack();
  return answerLines(files, (line) => {
    const stack = play(scanned, line);
    if (!stack) return '';
    if (!show) return `${stack.height}\n`;
    return `${stack.height}\n${stack.rowsFromFloor().reverse().map(drawRow).join('')}\n`;
  });
}

export function declare(command: Command): void {
  command
    .description(ABOUT)
    .addHelpText('after', MORE_HELP)
    .argument('[FILE...]', FILES_HELP)
    .option('--show', 'Draw each final field under its height')
    .action(drop);
}
