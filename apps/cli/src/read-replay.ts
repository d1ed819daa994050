import { basename } from 'node:path';
import { isNgf, LIMITS, parseReplay, REPLAY_VERSION, type Replay, type ReplayFault } from '@longbar/match';
import type { NgfFault } from '@longbar/match/ngf';
import { decodeText } from '@longbar/platform';
import { filesOrStandardInput, nameOf, readParts, STANDARD_INPUT, ZERO_HINT } from './input';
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

const NGF_FAULTS: Readonly<Record<NgfFault, string>> = {
  'not-a-recording': 'it is neither a NestrisChamps recording nor a Longbar replay',
  'unpacks-too-large': `it unpacks to more than the ${LIMITS.unpackedBytes / 2 ** 20} MiB that a recording may be`,
  'no-pieces': 'no piece can be read in this recording',
  'too-long': `it has a game that is too long for a replay, which holds ${LIMITS.listedPieces} pieces at most`,
};

async function readRecording(program: string, file: string, bytes: Uint8Array): Promise<Replay[]> {
  const { readNgf } = await import('@longbar/match/ngf');
  const read = readNgf(bytes, file === STANDARD_INPUT ? 'Player' : basename(file), new Date().toISOString());
  if ('fault' in read) throw new Fault(`${nameOf(file)}: ${NGF_FAULTS[read.fault]}`);
  if (read.isDamaged) report(program, `${nameOf(file)}: it is damaged, and is read only as far as it makes sense`);
  return read.replays;
}

/** The replay in a file, or one for each game of a console's recording. Pieces that could not be read are reported. */
export async function readReplays(program: string, file: string): Promise<Replay[]> {
  const replays = await parseFile(program, file);
  for (const [index, { imported }] of replays.flatMap(({ players }) => players).entries()) {
    const stretches = imported?.unread.map(([first, last]) => (first === last ? first : `${first} to ${last}`)) ?? [];
    const game = replays.length > 1 ? `game ${index + 1}: ` : '';
    if (stretches.length > 0)
      report(program, `${nameOf(file)}: ${game}these pieces could not be read: ${stretches.join(', ')}`);
  }
  return replays;
}

async function parseFile(program: string, file: string): Promise<Replay[]> {
  const parts: Buffer[] = [];
  let size = 0;
  for await (const part of readParts<Buffer>(file, (bytes) => bytes)) {
    parts.push(part);
    size += part.length;
    if (size > LIMITS.replayBytes) throw new Fault(`${nameOf(file)}: ${explain({ fault: 'too-large' })}`);
  }
  const bytes = Buffer.concat(parts);
  if (isNgf(file, bytes)) return readRecording(program, file, bytes);
  const text = decodeText(bytes);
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
