import { access, constants, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { SAVED_ROOM_VERSION, type SavedRoom, type SavedRoomFault } from '@longbar/match';
import { RoomFile } from '@longbar/net';
import { Fault, report } from './output';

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

/** The file of `serve --state`, and the room in it if there is one. A file that is refused is left as it is. */
export async function openStateFile(path: string): Promise<{ file: RoomFile; saved: SavedRoom | null }> {
  function refuse(cause: string): never {
    throw new Fault(`${path}: ${cause}`);
  }
  const refuseWith =
    (causes: typeof FILE_FAULTS) =>
    ({ code = '', message }: NodeJS.ErrnoException): never =>
      refuse(causes[code] ?? message);

  let told = false;
  const file = new RoomFile(path, ({ message }) => {
    if (!told) report('longbar serve', `${path}: cannot save the room, which goes on: ${message}`);
    told = true;
  });
  // A write puts a new file in its place, which must not happen to a device or a pipe.
  const existing = await stat(path).catch(() => null);
  if (existing && !existing.isFile())
    refuse(existing.isDirectory() ? 'it is a folder, not a file' : 'it is not a regular file');
  const found = await file.read().catch(refuseWith(FILE_FAULTS));
  if (found && 'fault' in found) return refuse(explain(found));
  await access(dirname(path), constants.W_OK).catch(refuseWith(FOLDER_FAULTS));
  return { file, saved: found?.saved ?? null };
}
