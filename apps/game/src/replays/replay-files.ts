import { LIMITS } from '@longbar/match';
import { type OpenedReplay, openedReplay, type Platform } from '@longbar/platform';
import { readBytes } from '../storage/read-file';

export type OnFile = (file: OpenedReplay) => Promise<void>;

export async function readFiles(files: FileList | null | undefined, onFile: OnFile): Promise<void> {
  for (const file of [...(files ?? [])]) {
    const read = await readBytes(file, LIMITS.replayBytes);
    await onFile('bytes' in read ? openedReplay(read.name, read.bytes) : read);
  }
}

/** Listens for files that are dropped on the window, or opened from the system's file manager. */
export function acceptReplayFiles({ desktop }: Platform, window: Window, onFile: OnFile): void {
  desktop?.onOpenFile((file) => void onFile(file));
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', (event) => {
    event.preventDefault();
    void readFiles(event.dataTransfer?.files, onFile);
  });
}
