import { LIMITS, parseReplay, REPLAY_VERSION, type Replay, type ReplayFault } from '@longbar/match';
import { decodeText } from '@longbar/platform';
import { filesOrStandardInput, nameOf, readParts, ZERO_HINT } from './input';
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

export async function readReplays(_program: string, file: string): Promise<Replay[]> {
  const parts: Buffer[] = [];
  let size = 0;
  for await (const part of readParts<Buffer>(file, (bytes) => bytes)) {
    parts.push(part);
    size += part.length;
    if (size > LIMITS.replayBytes) throw new Fault(`${nameOf(file)}: ${explain({ fault: 'too-large' })}`);
  }
  const text = decodeText(Buffer.concat(parts));
  const parsed = parseReplay(text);
  if ('fault' in parsed)
    throw new Fault(`${nameOf(file)}: ${explain(parsed)}${text.includes('\0') ? `: ${ZERO_HINT}` : ''}`);
  return [parsed.replay];
}

/** A bad file is reported, and the others are still read. The exit status is then 1, as it is if `use` gives false. */
export async function forEachReplay(
  program: string,
  files: string[],
  use: (replay: Replay, file: string) => Promise<boolean>,
): Promise<void> {
  for (const file of filesOrStandardInput(files)) {
    try {
      for (const replay of await readReplays(program, file)) if (!(await use(replay, file))) process.exitCode = 1;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      report(program, error.message);
      process.exitCode = 1;
    }
  }
}
