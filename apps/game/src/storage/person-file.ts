// The file that takes a person to another device. Loaded on first use.
import { formatReplay, isLongerThan, listOf, parseJson, parseReplay } from '@longbar/match';
import { z } from 'zod';
import { salvage } from './file/salvage';
import { type FileFormat, MOST_ENTRIES, type OtherFiles } from './file/stored-file';
import { type Profile, profileSchema } from './people';
import { PERSON_FORMATS, type PersonValues } from './person-stores';
import { replayEntrySchema } from './replay-index';
import type { MarkedReplay } from './replay-store';

export const PERSON_EXTENSION = 'longbar-person';
/** The most that the shell saves. */
export const MOST_PERSON_BYTES = 64 * 1024 * 1024;
/** Parsing a text of nothing but `{}` takes thirty times its size in memory. */
const MOST_CONTAINERS = 2_000_000;
const FORMAT = 'longbar-person';
const VERSION = 1;

/** The reviews are only a cache, and the list of replays is made again from the replays. */
const CARRIED = ['settings', 'scores', 'history', 'events', 'practice', 'progress'] as const;
type Carried = Pick<PersonValues, (typeof CARRIED)[number]>;

export interface PersonFile {
  profile: Profile;
  values: Carried;
  replays: MarkedReplay[];
}

export type PersonFileFault =
  | { fault: 'too-large' | 'not-a-person' | 'newer' | 'cut-off' }
  /** `where` is the path of the first bad value. */
  | { fault: 'damaged'; where: string };

const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });
const bodySchema = z.object({
  profile: profileSchema,
  /** Each stored file whole, with its own version. */
  files: z.record(z.enum(CARRIED), z.looseObject({ version: z.int() })),
  replays: listOf(
    replayEntrySchema.pick({ id: true, kept: true, own: true }).extend({ replay: z.looseObject({}) }),
    MOST_ENTRIES,
  ),
});

export function isTooLarge(text: string): boolean {
  return isLongerThan(text, MOST_PERSON_BYTES) || text.split(/[[{]/, MOST_CONTAINERS + 1).length > MOST_CONTAINERS;
}

export function formatPersonFile({ profile, values, replays }: PersonFile): string {
  const files = Object.fromEntries(
    CARRIED.map((key) => [key, { version: PERSON_FORMATS[key].version, ...values[key] }]),
  );
  const whole = replays.map(({ id, kept, own, replay }) => ({
    id,
    kept,
    own,
    replay: parseJson(formatReplay(replay)),
  }));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, profile, files, replays: whole })}\n`;
}

/** A file with any bad value is refused whole, since the device that wrote it can write it again. */
export function parsePersonFile(text: string): PersonFile | PersonFileFault {
  if (isTooLarge(text)) return { fault: 'too-large' };
  // Trimming also removes a byte-order mark.
  const json = parseJson(text.trim());
  if (json === undefined && text.includes(FORMAT)) return { fault: 'cut-off' };
  const header = headerSchema.safeParse(json);
  if (!header.success) return { fault: 'not-a-person' };
  if (header.data.version > VERSION) return { fault: 'newer' };
  // Bytes that are not UTF-8 would lose letters of a name.
  if (text.includes('\uFFFD')) return { fault: 'damaged', where: 'UTF-8' };
  const body = bodySchema.safeParse(json);
  if (!body.success) return { fault: 'damaged', where: body.error.issues[0]?.path.join('.') ?? '' };

  const values = new Map<FileFormat<unknown>, unknown>();
  const other = ((format: FileFormat<unknown>) => values.get(format) ?? format.defaults) as OtherFiles;
  for (const key of CARRIED) {
    const format: FileFormat<unknown> = PERSON_FORMATS[key];
    const file = body.data.files[key];
    const { version, schema, defaults, reshape } = format;
    const { value, condition, place } = salvage(JSON.stringify(file), version, schema, defaults, reshape);
    if (condition === 'newer') return { fault: 'newer' };
    if (condition === 'damaged') return { fault: 'damaged', where: `files.${key}.${place}` };
    values.set(
      format,
      format.migrate && file.version < format.version ? format.migrate(value, file.version, other) : value,
    );
  }

  const replays: MarkedReplay[] = [];
  for (const [index, { replay, ...marks }] of body.data.replays.entries()) {
    const read = parseReplay(JSON.stringify(replay));
    if ('replay' in read) replays.push({ ...marks, replay: read.replay });
    else return read.fault === 'newer' ? { fault: 'newer' } : { fault: 'damaged', where: `replays.${index}` };
  }
  const byKey = Object.fromEntries(CARRIED.map((key) => [key, values.get(PERSON_FORMATS[key])]));
  return { profile: body.data.profile, values: byKey as Carried, replays };
}
