import { type Move, movesOf, PICTURES, type Stack } from './moves';

/** Each shape's moves, by the character code of its letter in either case. */
const MOVES = Array.from({ length: 128 }, (_, code): Move[] | undefined => {
  const letter = String.fromCharCode(code).toUpperCase().replace('O', 'Q');
  return Object.hasOwn(PICTURES, letter) ? movesOf(PICTURES[letter as keyof typeof PICTURES]) : undefined;
});

const COMMA = ','.charCodeAt(0);
const ZERO = '0'.charCodeAt(0);

/** Spreadsheets put quotes around entries. */
const SEPARATORS = /[\s,;"]*/y;
const ENTRY = /([^\s,;"])\s*(\d+)(?![^\s,;"])|[^\s,;"]+/uy;

function matchAt(pattern: RegExp, line: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(line);
}

function moveOf([entry, , column]: RegExpExecArray, number: number): Move {
  const moves = MOVES[entry.charCodeAt(0)];
  const move = moves?.[Number(column)];
  if (move) return move;
  const [letter] = entry;
  const place = `entry ${number}, "${entry.slice(0, 20)}"`;
  if (!moves) throw new SyntaxError(`${place}: unknown shape "${letter}"; use ${Object.keys(PICTURES).join(', ')}`);
  const cause = column === undefined ? 'the shape needs a column' : 'the piece goes past the right wall';
  throw new SyntaxError(`${place}: ${cause}; ${letter} fits in columns 0 to ${moves.length - 1}`);
}

/** Drops each entry of a line such as `I0,I4,Q8`, and tells how many there were. A bad one throws a `SyntaxError`. */
export function dropEntries(stack: Stack, line: string): number {
  let count = 0;
  let at = 0;
  while (at < line.length) {
    // Nearly every entry is a letter, a digit and a comma, which is several times quicker to read without a pattern.
    const plain = at + 2 === line.length || (at + 2 < line.length && line.charCodeAt(at + 2) === COMMA);
    const move = plain ? MOVES[line.charCodeAt(at)]?.[line.charCodeAt(at + 1) - ZERO] : undefined;
    if (move) {
      stack.drop(move);
      count += 1;
      at += 3;
      continue;
    }
    at += matchAt(SEPARATORS, line, at)?.[0].length ?? 0;
    const entry = matchAt(ENTRY, line, at);
    if (!entry) break;
    stack.drop(moveOf(entry, ++count));
    at += entry[0].length;
  }
  return count;
}
