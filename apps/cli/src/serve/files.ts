import { access, constants, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { SAVED_ROOM_VERSION, type SavedRoom, type SavedRoomFault } from '@longbar/match';
import { RoomFile } from '@longbar/net';
import { Fault, report } from '../output';

const FILE_FAULTS: Readonly<Record<string, string>> = {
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

/** Only the first failure to write the file is reported, and the room goes on. */
async function openFile(path: string, what: string, mode?: number): Promise<RoomFile> {
  // A write puts a new file in its place, which must not happen to a device or a pipe.
  const existing = await stat(path).catch(() => null);
  if (existing && !existing.isFile())
    refuse(path, existing.isDirectory() ? 'it is a folder, not a file' : 'it is not a regular file');
  let told = false;
  const onError = ({ message }: Error): void => {
    if (!told) report('longbar serve', `${path}: cannot save ${what}: ${message}`);
    told = true;
  };
  return new RoomFile(path, onError, mode);
}

function checkFolder(path: string): Promise<void> {
  return access(dirname(path), constants.W_OK).catch(refuseWith(path, FOLDER_FAULTS));
}

/** The file of `serve --state`, and the room in it if there is one. A file that is refused is left as it is. */
export async function openStateFile(path: string): Promise<{ file: RoomFile; saved: SavedRoom | null }> {
  const file = await openFile(path, 'the room, which goes on');
  const found = await file.read().catch(refuseWith(path, FILE_FAULTS));
  if (found && 'fault' in found) return refuse(path, explain(found));
  await checkFolder(path);
  return { file, saved: found?.saved ?? null };
}

/** The file of `serve --results`, which holds no secret, so anyone may read it. */
export async function openResultsFile(path: string): Promise<RoomFile> {
  const file = await openFile(path, 'the results, though the room goes on', 0o644);
  await checkFolder(path);
  return file;
}
