import { gunzip, type Unpacked } from './gunzip';
import { isGzip } from './recognise';
import { LAYOUTS, parseRecord, type Screen } from './record';
import { commonest } from './tally';

export type UnpackFault = 'not-a-recording' | 'unpacks-too-large';

/** A recording's first records must agree on their version, type and game. */
const RECORDS_SAMPLED = 64;
const CLOCK_WRAP = 2 ** 28;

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

function hasSameHeader(bytes: Uint8Array, first: number, second: number): boolean {
  return [0, 1, 2].every((index) => bytes[first + index] === bytes[second + index]);
}

/** The version of the records that start here, if three in a row have one header. Files of two versions may be joined. */
function versionAt(bytes: Uint8Array, at: number): number | undefined {
  const version = (bytes[at] as number) >> 5;
  const length = LAYOUTS[version]?.bytes;
  return length && [1, 2].every((later) => hasSameHeader(bytes, at, at + later * length)) ? version : undefined;
}

/** Where the header at `known` comes again, within one record's length of `from`. */
function findHeader(bytes: Uint8Array, known: number, from: number, length: number): number | undefined {
  for (let at = from; at < from + length; at++) if (hasSameHeader(bytes, known, at)) return at;
  return undefined;
}

/** The file's records. Where bytes are lost or added, an intact file is read on, and a damaged one ends. */
function* recordsIn({ bytes, isDamaged }: Unpacked, firstVersion: number): Generator<[Screen, version: number]> {
  let [at, known, version] = [0, 0, firstVersion];
  while (at < bytes.length) {
    version = versionAt(bytes, at) ?? version;
    if (isDamaged && (bytes[at] as number) >> 5 !== version) return;
    while (at < bytes.length && (bytes[at] as number) >> 5 !== version) at++;
    const layout = LAYOUTS[version];
    if (!layout || at + layout.bytes > bytes.length) return;
    yield [parseRecord(bytes, at, layout), version];
    const found = isDamaged ? undefined : findHeader(bytes, known, at + layout.bytes, layout.bytes);
    // A header that does not come again was the last of its game.
    if (found === undefined) known = at;
    at = found ?? at + layout.bytes;
  }
}

/**
 * The screens of each game id in a file, in order, on a clock that starts at 0 and never goes back. A damaged file ends at
 * the first record that does not follow from those before it.
 */
export function unpackGames(file: Uint8Array): { games: Screen[][]; isDamaged: boolean } | UnpackFault {
  // A browser may have unpacked a download, and someone may have packed one again to make an `.ngf.gz`.
  let unpacked: Unpacked = { bytes: file, isDamaged: false };
  for (let layer = 0; layer < 2 && isGzip(unpacked.bytes); layer++) {
    const inner = gunzip(unpacked.bytes);
    if (!inner) return 'unpacks-too-large';
    unpacked = { bytes: inner.bytes, isDamaged: unpacked.isDamaged || inner.isDamaged };
  }
  const { isDamaged } = unpacked;
  const firstVersion = versionOf(unpacked.bytes);
  if (!firstVersion) return 'not-a-recording';
  const games = new Map<string, { screens: Screen[]; clock: number }>();
  for (const [screen, version] of recordsIn(unpacked, firstVersion)) {
    const key = `${version} ${screen.game}`;
    const game = games.get(key) ?? { screens: [], clock: screen.ms };
    const passed = (screen.ms - game.clock + CLOCK_WRAP) % CLOCK_WRAP;
    const follows = games.has(key) ? passed < CLOCK_WRAP / 2 : games.size === 0 || !screen.score;
    if (isDamaged && !follows) break;
    game.screens.push({ ...screen, ms: (game.screens.at(-1)?.ms ?? 0) + (passed < CLOCK_WRAP / 2 ? passed : 0) });
    game.clock = screen.ms;
    games.set(key, game);
  }
  return { games: [...games.values()].map(({ screens }) => screens), isDamaged };
}
