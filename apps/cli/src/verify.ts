import { parseArgs } from 'node:util';
import { type Result, replayed, resultOf, sameResult } from '@longbar/engine';
import { LIMITS, parseReplay, REPLAY_VERSION, type Replay, type ReplayFault } from '@longbar/match';
import { filesOrStandardInput, nameOf, readText } from './input';
import { Fault, print, printable, report } from './output';

function explain(fault: ReplayFault): string {
  switch (fault.fault) {
    case 'too-large':
      return `it is larger than the ${LIMITS.replayBytes / 2 ** 20} MiB that a replay may be`;
    case 'not-a-replay':
      return 'it is not a Longbar replay';
    case 'newer':
      return `it is a replay of version ${fault.version}, and this Longbar reads up to ${REPLAY_VERSION}; update Longbar`;
    case 'damaged':
      return `it is damaged${fault.where && ` at ${fault.where}`}: ${fault.cause}`;
  }
}

async function readReplay(file: string): Promise<Replay> {
  let text = '';
  for await (const part of readText(file)) {
    text += part;
    if (text.length > LIMITS.replayBytes) break;
  }
  const parsed = parseReplay(text);
  if ('fault' in parsed) throw new Fault(`${nameOf(file)}: ${explain(parsed)}`);
  return parsed.replay;
}

function formatResult({ ending, score, lines, level, frame }: Result): string {
  return `${ending ?? 'stopped'} score=${score} lines=${lines} level=${level} frames=${frame}`;
}

/** Prints a line for each of the replay's players, and tells whether every claim holds. */
async function verifyFile(file: string): Promise<boolean> {
  let holds = true;
  for (const { name, recording, result: claim } of (await readReplay(file)).players) {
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
  let status = 0;
  for (const file of filesOrStandardInput(positionals)) {
    try {
      if (!(await verifyFile(file))) status = 1;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      report('longbar verify', error.message);
      status = 1;
    }
  }
  return status;
}
