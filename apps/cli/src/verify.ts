import { type Result, replayed, resultOf, sameResult } from '@longbar/engine';
import { isCheckable, judgeRace, type Replay, type ReplayPlayer } from '@longbar/match';
import type { Command } from 'commander';
import { FILES_HELP, nameOf } from './input';
import { print, printable } from './output';
import { forEachReplay } from './read-replay';

const ABOUT = `Plays each replay through the engine and prints its result. The exit status is 1
if a replay cannot be read, or if a result differs from the one that it claims.
A game from a console is marked UNCHECKED, and also gives status 1.`;

const MORE_HELP = `
Examples:
  longbar verify final.longbar
  longbar verify round-1.longbar round-2.longbar`;

function formatResult({ ending, score, lines, level, frame }: Result): string {
  return `${ending ?? 'stopped'} score=${score} lines=${lines} level=${level} frames=${frame}`;
}

function verdictOn(player: ReplayPlayer): string {
  const result = resultOf(replayed(player.recording).game);
  if (!sameResult(result, player.result))
    return `DIFFERS ${formatResult(result)}; claims ${formatResult(player.result)}`;
  if (isCheckable(player)) return `ok ${formatResult(result)}`;
  return `UNCHECKED ${formatResult(result)}; imported from a console's recording, and checked by nothing`;
}

/** Only a race is decided by its games alone. A match can end by a forfeit, which its replay does not record. */
function falseWinner({ kind, players: [racer, raced], winner: claimed }: Replay): string | null {
  if (kind !== 'race' || !raced) return null;
  const { winner } = judgeRace(racer.recording.setup.mode, [racer.result, raced.result]);
  const describe = (seat: Replay['winner']): string => (seat === null ? 'a draw' : (seat === 0 ? racer : raced).name);
  return winner === claimed ? null : `DIFFERS ${describe(winner)}; claims ${describe(claimed)}`;
}

/** Prints a line for each of the replay's players, and tells whether every claim holds. */
async function verifyReplay(replay: Replay, file: string): Promise<boolean> {
  let holds = true;
  for (const player of replay.players) {
    const verdict = verdictOn(player);
    holds &&= verdict.startsWith('ok');
    await print(`${printable(`${nameOf(file)}: ${player.name}`)}: ${verdict}\n`);
  }
  const winner = falseWinner(replay);
  if (winner) await print(`${printable(`${nameOf(file)}: winner: ${winner}`)}\n`);
  return holds && !winner;
}

export function declare(command: Command): void {
  command
    .description(ABOUT)
    .addHelpText('after', MORE_HELP)
    .argument('[FILE...]', FILES_HELP)
    .action((files: string[]) => forEachReplay('longbar verify', files, verifyReplay));
}
