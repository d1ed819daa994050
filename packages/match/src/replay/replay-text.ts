// Writes replays. An exported page does that too, and must not carry the schemas' library.
import { RANGES } from '@longbar/engine';
import type { Replay, ReplayPlayer } from './replay';
import { REPLAY_FORMAT, REPLAY_VERSION } from './replay-format';

function needsVersion3({ imported, recording: { setup, corrections } }: ReplayPlayer): boolean {
  const isBeyondRanges =
    (setup.start?.pieces?.length ?? 0) > RANGES.startPieces.max || setup.level > RANGES.startLevel.max;
  return Boolean(imported ?? corrections ?? setup.party) || isBeyondRanges;
}

/** A replay that needs nothing of version 3 is written as version 2, which 1.1.0 opens. */
export function formatReplay(replay: Replay): string {
  const isNew = replay.kind === 'race' || replay.players.some(needsVersion3);
  return `${JSON.stringify({ format: REPLAY_FORMAT, version: isNew ? REPLAY_VERSION : 2, ...replay })}\n`;
}

/** The content of a web page's script element whose id is `REPLAY_FORMAT`. With no "<", no name can end that element. */
export function formatEmbeddedReplay(replay: Replay): string {
  return formatReplay(replay).replaceAll('<', '\\u003c');
}
