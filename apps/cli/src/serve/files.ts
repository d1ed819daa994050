import { access, constants, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { SAVED_ROOM_VERSION, type SavedRoom, type SavedRoomFault } from '@longbar/match';
import { type FileKind, type FileListener, RoomFiles, type RoomPaths } from '@longbar/net';
import { loadPageWriter, systemLanguages } from '../game-folder';
import { Fault, report } from '../output';

const CONTENTS: Record<FileKind, string> = {
  state: 'the room',
  results: 'the results',
  replays: 'the replays',
  page: 'the page',
};
const FILE_FAULTS: Readonly<Record<string, string>> = {
  ELOCKED: 'another room is running on it; stop that one, or name another file',
  ENOSPC: 'the disk is full',
  EACCES: 'there is no permission to read it',
  ENOTDIR: 'its folder is a file',
};
const FOLDER_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'its folder does not exist',
  EACCES: 'there is no permission to write in its folder',
  EROFS: 'its folder is read-only',
};

function explain(fault: SavedRoomFault): string {
  switch (fault.fault) {
    case 'not-a-room':
      return 'it is not the state of a Longbar room; name another file';
    case 'newer':
      return `it is a room of version ${fault.version}, and this Longbar reads up to ${SAVED_ROOM_VERSION}; update Longbar`;
    case 'damaged':
      return `it is damaged${fault.where ? ` at ${fault.where}` : ' (cut off or not JSON)'}; remove it to start a new room`;
  }
}

function refuse(path: string, cause: string): never {
  throw new Fault(`${path}: ${cause}`);
}

function refuseWith(path: string, causes: typeof FILE_FAULTS): (error: NodeJS.ErrnoException) => never {
  return ({ code = '', message }) => refuse(path, causes[code] ?? message);
}

async function checkPath(kind: FileKind, path: string): Promise<void> {
  const existing = await stat(path).catch(() => null);
  if (kind === 'replays' && existing && !existing.isDirectory()) refuse(path, 'it is not a folder');
  // A write puts a new file in its place, which must not happen to a device or a pipe.
  if (kind !== 'replays' && existing && !existing.isFile())
    refuse(path, existing.isDirectory() ? 'it is a folder, not a file' : 'it is not a regular file');
  const folder = kind === 'replays' && existing ? path : dirname(path);
  await access(folder, constants.W_OK).catch(refuseWith(path, FOLDER_FAULTS));
}

/** Such as `room.json: cannot save the room`. */
export function describeUnsaved({ paths }: RoomFiles, kind: FileKind): string {
  return `${paths[kind]}: cannot save ${CONTENTS[kind]}`;
}

/** The room's files, locked, and the room that the state file holds, if any. A file that is refused is left as it is. */
export async function openFiles(paths: RoomPaths): Promise<{ files: RoomFiles; saved: SavedRoom | null }> {
  const tell = (news: string): void => report('longbar serve', news);
  const listener: FileListener = {
    failed: (kind, { message }) =>
      tell(`${describeUnsaved(files, kind)}: ${message}. The room goes on, and keeps trying.`),
    recovered: (kind) => tell(`${paths[kind]}: ${CONTENTS[kind]} could be saved again.`),
    movedAside: (kind, path) =>
      tell(
        `${paths[kind]} held ${kind === 'page' ? 'another page, which is' : 'other results, which are'} now in ${path}.`,
      ),
  };
  const files = new RoomFiles(
    paths,
    listener,
    paths.page === undefined ? undefined : (await loadPageWriter()).createPageWriter(systemLanguages()),
  );
  for (const kind of ['state', 'results', 'page', 'replays'] as const) {
    const path = paths[kind];
    if (path === undefined) continue;
    await checkPath(kind, path);
    if (kind !== 'replays') await files.lock(kind).catch(refuseWith(path, FILE_FAULTS));
  }
  const { state = '' } = paths;
  const found = await files.readRoom().catch(refuseWith(state, FILE_FAULTS));
  if (found && 'fault' in found) return refuse(state, explain(found));
  return { files, saved: found?.saved ?? null };
}
