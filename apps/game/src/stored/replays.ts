import { bearsOut, formatReplay, parseReplay, REPLAY_EXTENSION, type Replay } from '@longbar/match';
import type { OpenedFile } from '@longbar/platform';
import { randomId } from '../chance';
import { notify } from '../notices';
import { platform } from '../platform';
import { scores, shelf } from './files';
import { expiredIds, shelved } from './shelf';
import { succeeded } from './stored-file';

const FOLDER = 'replays';
const { storage } = platform;

function fileOf(id: string): string {
  return `${FOLDER}/${id}.${REPLAY_EXTENSION}`;
}

export async function saveReplay(id: string, replay: Replay, kept = false): Promise<void> {
  if (!succeeded(await storage.write(fileOf(id), formatReplay(replay)))) return;
  shelf.update(({ replays }) => ({
    replays: [shelved(id, replay, kept), ...replays.filter((other) => other.id !== id)],
  }));
  await Promise.all([shelf.settled, scores.settled]);
  const highScoreIds = scores.value.scores.map((score) => score.id);
  for (const expired of expiredIds(shelf.value.replays, highScoreIds)) await deleteReplay(expired);
}

export async function deleteReplay(id: string): Promise<void> {
  if (!succeeded(await storage.remove(fileOf(id)))) return;
  shelf.update(({ replays }) => ({ replays: replays.filter((replay) => replay.id !== id) }));
}

export function keepReplay(id: string, kept: boolean): void {
  shelf.update(({ replays }) => ({
    replays: replays.map((replay) => (replay.id === id ? { ...replay, kept } : replay)),
  }));
}

/** `null`, with a notice that says why, if the file is no replay to be trusted. */
function accept(file: OpenedFile): Replay | null {
  const read = 'text' in file ? parseReplay(file.text) : file;
  if ('replay' in read && read.replay.players.every(bearsOut)) return read.replay;
  const fault = 'fault' in read ? read.fault : 'false';
  notify('replay', (t) => t(`replays.faults.${fault}`, { name: file.name }));
  return null;
}

export async function loadReplay(id: string): Promise<Replay | null> {
  const name = fileOf(id);
  const found = await storage.read(name);
  return accept(found.ok && found.value !== null ? { name, text: found.value } : { name, fault: 'unreadable' });
}

export async function importReplay(file: OpenedFile): Promise<Replay | null> {
  const replay = accept(file);
  const twin = shelf.value.replays.find(
    (other) => other.date === replay?.date && other.setup.seed === replay.players[0].recording.setup.seed,
  );
  if (replay) await saveReplay(twin?.id ?? randomId(), replay, true);
  return replay;
}

export async function exportReplay(id: string): Promise<void> {
  const replay = await loadReplay(id);
  if (!replay) return;
  const name = `${replay.date.slice(0, 10)}-${replay.players.map(({ result }) => result.score).join('-')}.${REPLAY_EXTENSION}`;
  succeeded(await platform.saveFile(name, formatReplay(replay)));
}

/** Puts files that the list has lost back on it. They are marked to keep, as they may have been. */
export async function reshelveStrays(): Promise<void> {
  await shelf.load();
  const names = await storage.list(FOLDER);
  const listed = new Set(shelf.value.replays.map(({ id }) => fileOf(id)));
  for (const name of names.ok ? names.value : []) {
    const id = name.slice(FOLDER.length + 1, -REPLAY_EXTENSION.length - 1);
    if (name !== fileOf(id) || listed.has(name)) continue;
    const found = await storage.read(name);
    const read = parseReplay((found.ok && found.value) || '');
    if ('replay' in read) shelf.update(({ replays }) => ({ replays: [...replays, shelved(id, read.replay, true)] }));
  }
}
