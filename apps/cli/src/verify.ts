import { type Result, replayed, resultOf, sameResult } from '@longbar/engine';
import type { Replay } from '@longbar/match';
import type { Command } from 'commander';
import { FILES_HELP, nameOf } from './input';
import { print, printable } from './output';
import { forEachReplay } from './read-replay';

const ABOUT = `Plays each replay through the engine and prints its result. The exit status is 1
if a replay cannot be read, or if a result differs from the one that it claims.`;

const MORE_HELP = `
Examples:
  longbar verify final.longbar
  longbar verify round-1.longbar round-2.longbar`;

function formatResult({ ending, score, lines, level, frame }: Result): string {
  return `${ending ?? 'stopped'} score=${score} lines=${lines} level=${level} frames=${frame}`;
}

/** Prints a line for each of the replay's players, and tells whether every claim holds. */
async function verifyReplay({ players }: Replay, file: string): Promise<boolean> {
  let holds = true;
  for (const { name, recording, result: claim } of players) {
    const result = resultOf(replayed(recording).game);
    const same = sameResult(result, claim);
    const verdict = same
      ? `ok ${formatResult(result)}`
      : `DIFFERS ${formatResult(result)}; claims ${formatResult(claim)}`;
    holds &&= same;
    await print(`${printable(`${nameOf(file)}: ${name}`)}: ${verdict}\n`);
  }
  return holds;
}

export function declare(command: Command): void {
  command
    .description(ABOUT)
    .addHelpText('after', MORE_HELP)
    .argument('[FILE...]', FILES_HELP)
    .action((files: string[]) => forEachReplay('longbar verify', files, verifyReplay));
}
