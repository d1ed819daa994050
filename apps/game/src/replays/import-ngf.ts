import { LIMITS, type Replay } from '@longbar/match';
import type { NgfReading } from '@longbar/match/ngf';
import { describeUnread } from '../text/unread';
import type { Services } from '../ui/services';

/** `null` if the worker could not be loaded, as in a browser whose room has closed. */
function readInWorker(name: string, bytes: Uint8Array): Promise<NgfReading | null> {
  const worker = new Worker(new URL('./ngf-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<NgfReading | null>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<NgfReading>) => resolve(data);
    worker.onerror = () => resolve(null);
    worker.postMessage([bytes, name, new Date().toISOString()]);
  }).finally(() => worker.terminate());
}

/** Adds the games of a console's recording to the replays, and gives them. Notices say what could not be read. */
export async function importNgf(
  services: Services,
  { name, ngf }: { name: string; ngf: Uint8Array },
): Promise<Replay[]> {
  // The games belong to whoever chose the file, even if the person is switched meanwhile.
  const { notices, replays: store, surroundings } = services;
  notices.post('reading', (t) => t('imported.reading', { name }));
  const read = await readInWorker(name, ngf);
  notices.withdraw('reading');
  if (!read || 'fault' in read) {
    const limit = LIMITS.unpackedBytes / 2 ** 20;
    notices.post('replay', (t) => t(`imported.faults.${read?.fault ?? 'not-loaded'}`, { name, limit }));
    return [];
  }
  const replays: Replay[] = [];
  for (const replay of read.replays) replays.push(await store.addImported(replay, surroundings.secret()));
  const [only, ...others] = replays;
  if (read.isDamaged) notices.post('unread', (t) => t('imported.damaged', { name }));
  else if (only?.players[0].imported?.unread.length && others.length === 0)
    notices.post('unread', (t) => `${name}: ${describeUnread(t, only)}`);
  return replays;
}
