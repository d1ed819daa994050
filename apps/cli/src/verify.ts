import { parseArgs } from 'node:util';
import { type Result, replayed, resultOf, sameResult } from '@longbar/engine';
import type { Replay } from '@longbar/match';
import { nameOf } from './input';
import { print, printable } from './output';
import { forEachReplay } from './read-replay';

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

export async function verify(args: string[]): Promise<number> {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  return forEachReplay('longbar verify', positionals, verifyReplay);
}
