import { readFile, stat } from 'node:fs/promises';
import { LIMITS } from '@longbar/match';
import { decodeText } from '@longbar/platform';
import { LONGEST_ROSTER, parseRoster, type RosterFault } from '@longbar/platform/roster';
import { Fault, report } from '../output';

const FAULTS: Record<RosterFault['fault'] | 'ENOENT' | 'EACCES', string> = {
  'too-long': `it is longer than ${LONGEST_ROSTER} characters, which no roster is`,
  'too-many': `it has more than ${LIMITS.roster} names`,
  'open-quote': 'a quotation mark in it is never closed',
  ENOENT: 'there is no such file',
  EACCES: 'there is no permission to read it',
};

export async function readRoster(path: string): Promise<string[]> {
  const refuse = (cause: string): never => {
    throw new Fault(`${path}: ${cause}`);
  };
  const explain = ({ code, message }: NodeJS.ErrnoException): never => refuse(FAULTS[code as 'ENOENT'] ?? message);
  const found = await stat(path).catch(explain);
  if (!found.isFile()) refuse('it is not a regular file');
  if (found.size > 4 * LONGEST_ROSTER) refuse(FAULTS['too-long']);
  const text = decodeText(await readFile(path).catch(explain));
  if (/[\uFFFD\0]/.test(text)) refuse('it is not text in UTF-8; in a spreadsheet, save it as "CSV UTF-8"');
  const roster = parseRoster(text);
  if ('fault' in roster) return refuse(FAULTS[roster.fault]);
  if (roster.names.length === 0) refuse('it has no names; put one on each line');
  if (roster.doubled.length > 0)
    report('longbar serve', `${path}: listed once, though there more than once: ${roster.doubled.join(', ')}`);
  return roster.names;
}
