import { succeeded } from '../storage/file/retry';
import { nameOf, type Profile } from '../storage/people';
import {
  formatPersonFile,
  isTooLarge,
  MOST_PERSON_BYTES,
  PERSON_EXTENSION,
  parsePersonFile,
} from '../storage/person-file';
import { exportPerson, importPerson } from '../storage/person-transfer';
import { readFile } from '../storage/read-file';
import type { Services } from '../ui/services';

const MEGABYTES = MOST_PERSON_BYTES / 1024 / 1024;

/** Asks where to save a person's file. A notice says how it went. */
export async function savePerson({ people, platform, notices }: Services, profile: Profile): Promise<void> {
  const name = nameOf(profile);
  const text = formatPersonFile(await exportPerson(people, profile));
  if (isTooLarge(text)) return notices.post('people', (t) => t('people.tooMuch', { name, megabytes: MEGABYTES }));
  const stem = name.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || profile.id;
  const saved = await platform.saveFile(`${stem}.${PERSON_EXTENSION}`, text);
  if (succeeded(saved, notices) && saved.value) notices.post('people', (t) => t('people.exported', { name }));
}

/** Imports the person in a file. A notice says how it went. */
export async function openPerson({ people, notices }: Services, file: File): Promise<void> {
  const opened = await readFile(file, MOST_PERSON_BYTES);
  const read = 'text' in opened ? parsePersonFile(opened.text) : opened;
  if ('fault' in read) {
    const where = 'where' in read ? read.where : '';
    return notices.post('people', (t) =>
      t(`people.faults.${read.fault}`, { name: file.name, where, megabytes: MEGABYTES }),
    );
  }
  const { profile, merged } = await importPerson(people, read);
  notices.post('people', (t) => t(merged ? 'people.merged' : 'people.imported', { name: nameOf(profile) }));
}
