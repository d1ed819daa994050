// The names that the host expects. Each is a member from the start, with no device until it is picked on one.
import { LIMITS } from '../model/limits';
import { foldedName } from '../model/names';
import type { RulingFault } from '../model/ruling';
import type { ClientMessageOf } from '../protocol/messages';
import { forget } from './departure';
import { addMember, findPlace, isInTable, isUnpicked } from './people';
import { type Draft, findMember, plain } from './state';

/** Someone who is in the room already under one of the names is that person, by the host's word. */
export function setRoster(draft: Draft, { names }: { names: readonly string[] }): RulingFault | null {
  const { saved } = draft;
  const wanted = new Map(names.map((name) => [foldedName(name), name]));
  const people = plain(saved.members).filter(({ kind }) => kind !== 'screen');
  const dropped = people.filter(({ id, name }) => isUnpicked(draft, id) && !wanted.has(foldedName(name)));
  const added = [...wanted].filter(([key]) => !people.some(({ name }) => foldedName(name) === key));
  if (people.length - dropped.length + added.length > LIMITS.members) return 'room-full';
  for (const { id } of dropped) forget(draft, id);
  for (const member of saved.members)
    member.listed = member.kind === 'person' && (member.token === null || wanted.has(foldedName(member.name)));
  for (const [key, name] of added) {
    const former = plain(saved.departed).find((each) => foldedName(each.name) === key && isInTable(draft, each.id));
    const { id = ++saved.lastId, token = null, person = null } = former ?? {};
    const member = addMember(draft, { name }, { id, kind: 'person', token, device: null, person, inBrowser: false });
    Object.assign(member, { listed: true, declined: true });
  }
  return null;
}

/** Only what has changed in the file counts, so a restart undoes no renaming, and nothing that the host did in the app. */
export function takeRosterFile(draft: Draft, names: readonly string[]): void {
  const { members, fileRoster } = plain(draft.saved);
  const isIn = (list: readonly string[], name: string): boolean => list.map(foldedName).includes(foldedName(name));
  const listed = members.flatMap(({ listed, name }) => (listed ? name : []));
  const kept = listed.filter((name) => isIn(names, name) || !isIn(fileRoster, name));
  const added = names.filter((name) => !isIn(fileRoster, name));
  if (setRoster(draft, { names: [...kept, ...added] }) === null) draft.saved.fileRoster = [...names];
}

export function checkIn(draft: Draft, { member: id }: ClientMessageOf<'check-in'>): void {
  const member = findMember(draft, id);
  if (member?.device !== null) return;
  member.declined = false;
  findPlace(draft, member, true);
}
