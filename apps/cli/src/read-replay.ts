import { LIMITS, parseReplay, REPLAY_VERSION, type Replay, type ReplayFault } from '@longbar/match';
import { filesOrStandardInput, nameOf, readText } from './input';
import { Fault, report } from './output';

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

/** Gives the exit status. A file that is bad is reported, and the others are still read. `use` tells whether all was well. */
export async function forEachReplay(
  program: string,
  files: string[],
  use: (replay: Replay, file: string) => Promise<boolean>,
): Promise<number> {
  let status = 0;
  for (const file of filesOrStandardInput(files)) {
    try {
      if (!(await use(await readReplay(file), file))) status = 1;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      report(program, error.message);
      status = 1;
    }
  }
  return status;
}
