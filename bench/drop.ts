import { execFileSync } from 'node:child_process';
import { closeSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI } from '../scripts/setup/build.mjs';
import { newFolder } from './build-tools';
import { seededRandom } from './random';
import { median, type Row } from './rows';

const PIECES = 5_000_000;
const PIECES_PER_GAME = 1000;
const WIDTHS = { Q: 2, Z: 3, S: 3, T: 3, I: 4, L: 2, J: 2 };
const ENTRIES = Object.entries(WIDTHS).flatMap(([shape, width]) =>
  Array.from({ length: 11 - width }, (_, column) => shape + column),
);

/** The same games on every run. */
function writeGames(pieces: number): string {
  const random = seededRandom(1);
  const entry = (): string | undefined => ENTRIES[Math.floor(random() * ENTRIES.length)];
  const games = Array.from(
    { length: pieces / PIECES_PER_GAME },
    () => `${Array.from({ length: PIECES_PER_GAME }, entry).join()}\n`,
  );
  const file = join(newFolder(), 'games.txt');
  writeFileSync(file, games.join(''));
  return file;
}

function run(program: string, args: string[], file: string): { seconds: number; heights: string } {
  const input = openSync(file, 'r');
  const start = performance.now();
  const heights = execFileSync(program, args, { stdio: [input, 'pipe', 'inherit'], encoding: 'utf8' });
  const seconds = (performance.now() - start) / 1000;
  closeSync(input);
  return { seconds, heights };
}

/** `baseline` is a Python program that reads games from standard input and prints their heights. */
export async function measureDrop(baseline: string | undefined): Promise<Row[]> {
  const [file, tenfold] = [writeGames(PIECES), writeGames(10 * PIECES)];
  const ours = (input: string): ReturnType<typeof run> => run(process.execPath, [CLI, 'drop'], input);
  const [seconds = 0, tenfoldSeconds = 0] = [file, tenfold].map((input) =>
    median([1, 2, 3].map(() => ours(input).seconds)),
  );
  const plain = baseline ? run('python3', [baseline], file) : null;
  if (plain && plain.heights !== ours(file).heights)
    throw new Error('The baseline gives other heights than longbar drop');
  return [
    [
      'drop, five million pieces',
      `${seconds.toFixed(2)} s`,
      plain ? `${plain.seconds.toFixed(1)} s` : 'none given',
      '20 times as fast',
      plain && plain.seconds >= 20 * seconds,
    ],
    [
      'drop, ten times as many',
      `${tenfoldSeconds.toFixed(2)} s`,
      `${seconds.toFixed(2)} s`,
      'at most 11 times',
      tenfoldSeconds <= 11 * seconds,
    ],
  ];
}
