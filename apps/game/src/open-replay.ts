import { encodingOf, LIMITS } from '@longbar/match';
import type { OpenedFile } from '@longbar/platform';
import { notify } from './notices';
import { platform } from './platform';
import { route } from './route';
import { importReplay } from './stored/replays';

/** Adds the file to the replays, and shows it unless that would interrupt a game. */
async function open(file: OpenedFile): Promise<void> {
  const replay = await importReplay(file);
  if (!replay) return;
  const { screen } = route.value;
  if (screen === 'game' || screen === 'room') notify('replay', (t) => t('replays.imported', { name: file.name }));
  else route.set({ screen: 'viewer', replay });
}

async function read(file: File): Promise<OpenedFile> {
  const { name } = file;
  if (file.size > LIMITS.replayBytes) return { name, fault: 'too-large' };
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return { name, text: new TextDecoder(encodingOf(bytes)).decode(bytes) };
  } catch {
    return { name, fault: 'unreadable' };
  }
}

export async function openReplayFiles(files: FileList | null | undefined): Promise<void> {
  for (const file of [...(files ?? [])]) await open(await read(file));
}

/** From a drop on the window, or a double click in the system. */
export function acceptReplayFiles(): void {
  platform.desktop?.onOpenFile((file) => void open(file));
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', (event) => {
    event.preventDefault();
    void openReplayFiles(event.dataTransfer?.files);
  });
}
