import { LIMITS } from '@longbar/match';
import type { OpenedFile, Platform } from '@longbar/platform';
import { decodeText } from '@longbar/platform';

export type OnFile = (file: OpenedFile) => Promise<void>;

async function read(file: File): Promise<OpenedFile> {
  const { name } = file;
  if (file.size > LIMITS.replayBytes) return { name, fault: 'too-large' };
  try {
    return { name, text: decodeText(new Uint8Array(await file.arrayBuffer())) };
  } catch {
    return { name, fault: 'unreadable' };
  }
}

export async function readFiles(files: FileList | null | undefined, onFile: OnFile): Promise<void> {
  for (const file of [...(files ?? [])]) await onFile(await read(file));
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
