import { isLongerThan } from '../model/json';
import { LIMITS } from '../model/limits';
import { nameSchema } from '../model/names';
import type { Replay } from '../replay/replay';
import { formatReplay } from '../replay/replay-text';
import { gamesIn, unbrokenGameIn } from './falls';
import { rebuild } from './rebuild';
import { NGF_NAME } from './recognise';
import { type UnpackFault, unpackGames } from './unpack';

export type NgfFault = UnpackFault | 'no-pieces' | 'too-long';
export type NgfReading = { replays: Replay[]; isDamaged: boolean } | { fault: NgfFault };

/** The games of a NestrisChamps recording. It holds no date and no name, so the player is named after the file. */
export function readNgf(bytes: Uint8Array, fileName: string, date: string): NgfReading {
  const unpacked = unpackGames(bytes);
  if (typeof unpacked === 'string') return { fault: unpacked };
  const { isDamaged } = unpacked;
  // In a damaged file, a gap may be where the damage starts, and nothing after that can be believed.
  const games = unpacked.games.flatMap(isDamaged ? unbrokenGameIn : gamesIn);
  const piecesIn = ({ falls }: (typeof games)[number]): number =>
    falls.reduce((sum, { skipped }) => sum + 1 + (skipped?.length ?? 0), 1);
  if (games.some((game) => piecesIn(game) > LIMITS.listedPieces)) return { fault: 'too-long' };
  const name = nameSchema.parse(fileName.replace(NGF_NAME, '').slice(0, 100));
  const replays = games
    .flatMap((game) => rebuild(game, name) ?? [])
    .map((player): Replay => ({ date, kind: 'imported', players: [player], winner: null }));
  if (replays.some((replay) => isLongerThan(formatReplay(replay), LIMITS.replayBytes))) return { fault: 'too-long' };
  return replays.length > 0 ? { replays, isDamaged } : { fault: 'no-pieces' };
}
