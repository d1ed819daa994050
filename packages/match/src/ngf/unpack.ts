import { Gunzip } from 'fflate';
import { LIMITS } from '../model/limits';
import { isGzip } from './recognise';
import { LAYOUTS, parseRecord, type Screen } from './record';
import { commonest } from './tally';

export type UnpackFault = 'not-a-recording' | 'unpacks-too-large';

/** Deflate packs at most 1,032 to 1, so a slice adds 4 MiB at most, and damage loses no more than its own slice. */
const SLICE_BYTES = 4096;
/** A recording's first records must agree on their version, type and game. */
const RECORDS_SAMPLED = 64;
const CLOCK_WRAP = 2 ** 28;

/** All that comes before the file's end or its first damage. `null` if that is past the limit. */
function gunzip(packed: Uint8Array): Uint8Array | null {
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Gunzip((part) => {
    parts.push(part);
    size += part.length;
  });
  try {
    for (let at = 0; at < packed.length && size <= LIMITS.unpackedBytes; at += SLICE_BYTES)
      stream.push(packed.subarray(at, at + SLICE_BYTES));
  } catch {
    // The records before the damage are still good.
  }
  if (size > LIMITS.unpackedBytes) return null;
  const bytes = new Uint8Array(size);
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

/** The version that the first records agree on, if any. */
function versionOf(bytes: Uint8Array): number | undefined {
  return [3, 2, 1].find((version) => {
    const length = LAYOUTS[version]?.bytes ?? 0;
    const count = Math.min(RECORDS_SAMPLED, Math.floor(bytes.length / length));
    const headers = Array.from({ length: count }, (_, index) => bytes.subarray(index * length, index * length + 3))
      .filter(([first = 0]) => first >> 5 === version)
      .map(String);
    const usual = commonest(headers);
    return headers.filter((header) => header === usual).length >= Math.max(2, count / 4);
  });
}

/** The screens of each game id in a file, in order, on a clock that starts at 0 and never goes back. */
export function unpackGames(file: Uint8Array): Screen[][] | UnpackFault {
  // A browser may have unpacked a download, and someone may have packed one again to make an `.ngf.gz`.
  let bytes: Uint8Array | null = file;
  for (let layer = 0; layer < 2 && bytes && isGzip(bytes); layer++) bytes = gunzip(bytes);
  if (!bytes) return 'unpacks-too-large';
  const version = versionOf(bytes);
  const layout = version && LAYOUTS[version];
  if (!layout) return 'not-a-recording';
  const games = new Map<number, { screens: Screen[]; clock: number }>();
  for (let at = 0; at + layout.bytes <= bytes.length; at += layout.bytes) {
    // After lost or added bytes, this finds the records' starts again within a few of them.
    while (at < bytes.length && (bytes[at] as number) >> 5 !== version) at++;
    if (at + layout.bytes > bytes.length) break;
    const screen = parseRecord(bytes, at, layout);
    const game = games.get(screen.game) ?? { screens: [], clock: screen.ms };
    const passed = (screen.ms - game.clock + CLOCK_WRAP) % CLOCK_WRAP;
    game.screens.push({ ...screen, ms: (game.screens.at(-1)?.ms ?? 0) + (passed < CLOCK_WRAP / 2 ? passed : 0) });
    game.clock = screen.ms;
    games.set(screen.game, game);
  }
  return [...games.values()].map(({ screens }) => screens);
}
