// A recording names neither its console nor its start level, so they are found from what it shows.
import {
  FRAMES_PER_WIPE_STEP,
  framesPerRow,
  garbageRows,
  linePoints,
  PRESETS,
  RANGES,
  REGIONS,
  type Region,
  type Rules,
  type Setup,
  seedAt,
  TIMINGS,
  totalsAfter,
} from '@longbar/engine';
import type { Fall, SeenGame } from './falls';
import { stackOf } from './stack';
import { quantile } from './tally';

/** The cartridge's own, unless another way to raise the level fits better. Training cartridges can hold it still. */
const RULESETS: readonly Rules[] = [PRESETS.nes, { ...PRESETS.nes, levelUp: 'never' }, PRESETS['ten-lines']];
/** Several start levels give the same levels later in a game, and then the most played is taken. */
const START_LEVELS = [18, 19, ...Array.from({ length: RANGES.startLevel.max + 1 }, (_, level) => level)];
/** A piece's speed is timed over its first rows, where it is least often pushed down. */
const ROWS_TIMED = 10;
/** Pushing only ever speeds a piece up, so the speed is taken from a little below the middle. */
const SLOWER_SHARE = 0.6;
/** As logarithms of a ratio of speeds: an error that says nothing more, and the lead that PAL needs. */
const FAR_OFF = 0.12;
const PAL_LEAD = 0.02;
const FEWEST_WIPES = 5;
const DOUBLE_SPEED_LEVEL = PRESETS.tournament.cap.level;

/** A full row at the second and the fourth step of its wipe. */
const WIPED_ROWS = [0b1110000111, 0b1000000001];

export function levelAt(setup: Setup, lines: number): number {
  return totalsAfter(setup, { score: 0, lines, level: 0 }, 0, 0).level;
}

function msPerRow({ sightings }: Fall): number | null {
  const entries = sightings.filter(
    ({ piece: { y } }, index) => y <= ROWS_TIMED && y > (sightings[index - 1]?.piece.y ?? y),
  );
  const [first, last] = [entries[0], entries.at(-1)];
  return first && last && last.ms > first.ms ? (last.ms - first.ms) / (last.piece.y - first.piece.y) : null;
}

/** The pieces' times for a row, each as a share of the time that the setup gives. */
function slownesses(
  setup: Setup,
  falls: readonly Fall[],
  speeds: readonly (number | null)[],
  isLate: boolean,
): number[] {
  return falls.flatMap(({ lines }, index) => {
    const [speed, level] = [speeds[index], levelAt(setup, lines)];
    if (!speed || level >= DOUBLE_SPEED_LEVEL !== isLate) return [];
    return (speed * TIMINGS[setup.region].framesPerSecond) / (1000 * framesPerRow(setup, level));
  });
}

function speedError(setup: Setup, falls: readonly Fall[], speeds: readonly (number | null)[]): number {
  const slowness = quantile(slownesses(setup, falls, speeds, false), SLOWER_SHARE) ?? 0;
  return Math.min(FAR_OFF, Math.abs(Math.log(slowness))) + (setup.region === 'pal' ? PAL_LEAD : 0);
}

/** A wipe takes the same frames whatever the player does, so it tells the console best. With no wipe, any may be it. */
function regionsOf(falls: readonly Fall[]): readonly Region[] {
  const times = falls.flatMap(({ placement, screens, stack }) => {
    if (!placement?.lines) return [];
    const pictures = screens.map(({ ms, field }) => ({ ms, rows: stackOf(field) }));
    const [from, to] = WIPED_ROWS.map((wiped) =>
      pictures.find(({ rows }) => rows.some((row, y) => row === wiped && wiped !== stack[y])),
    );
    return from && to && to.ms > from.ms ? to.ms - from.ms : [];
  });
  const ms = quantile(times, 0.5);
  if (ms === undefined || times.length < FEWEST_WIPES) return REGIONS;
  const errorOf = (region: Region): number =>
    Math.abs(ms - (2000 * FRAMES_PER_WIPE_STEP) / TIMINGS[region].framesPerSecond);
  return [errorOf('pal') < errorOf('ntsc') ? 'pal' : 'ntsc'];
}

/** What the counters said of the level at so many lines. */
interface LevelsShown {
  lines: number;
  /** By the level counter, and by the points for the clear that led there. */
  levels: (number | null)[];
}

function levelsShownIn(falls: readonly Fall[]): LevelsShown[] {
  const readings: LevelsShown[] = [];
  for (const [index, { lines, shown }] of falls.entries()) {
    const before = falls[index - 1];
    const cleared = before?.placement?.lines ?? 0;
    const gain = (shown.score ?? 0) - (before?.shown.score ?? 0);
    if (lines !== before?.lines) readings.push({ lines, levels: [] });
    readings.at(-1)?.levels.push(shown.level, cleared > 0 ? Math.floor(gain / linePoints(cleared)) - 1 : null);
  }
  return readings;
}

function agreements(setup: Setup, readings: readonly LevelsShown[]): number {
  let count = 0;
  for (const { lines, levels } of readings) {
    const level = levelAt(setup, lines);
    for (const each of levels) if (each === level) count++;
  }
  return count;
}

/** The seed deals the pieces of a game that outlasts its recording. The same game always gets the same one. */
function seedFor(falls: readonly Fall[]): string {
  const mix = (hash: number, { placement }: Fall): number => (hash * 31 + (placement?.piece.x ?? 0) + 1) % 16_777_213;
  return seedAt(((falls.reduce(mix, 0) * 2_654_435) % 2 ** 24) / 2 ** 24);
}

/** Without a start position. */
export function setupOf({ falls, countsDown }: SeenGame): Setup {
  const [first] = falls as [Fall];
  const garbage = first.stack.filter(Boolean).length;
  const height =
    countsDown && first.lines === 0 ? [5, 4, 3, 2, 1].find((each) => garbageRows(PRESETS.nes, each) <= garbage + 1) : 0;
  const base = { mode: countsDown ? 'B' : 'A', height: height ?? 0, seed: seedFor(falls) } as const;
  const speeds = falls.map(msPerRow);
  const regions = regionsOf(falls);
  const shown = levelsShownIn(falls);
  // A training cartridge can start higher than any of those.
  const above = (shown[0]?.levels ?? []).flatMap((level) =>
    level && level > RANGES.startLevel.max && level <= RANGES.capLevel.max ? level : [],
  );
  const fits = RULESETS.flatMap((rules) =>
    [...START_LEVELS, ...new Set(above)].map((level) => {
      const each: Setup = { ...base, rules, region: 'ntsc', level };
      return { each, count: agreements(each, shown) };
    }),
  );
  const best = fits.reduce((most, fit) => (fit.count > most.count ? fit : most));
  const { setup } = fits
    .filter(({ each, count }) => count === best.count && each.rules === best.each.rules)
    .flatMap(({ each }) => regions.map((region): Setup => ({ ...each, region })))
    .map((each) => ({ setup: each, error: speedError(each, falls, speeds) }))
    .reduce((least, each) => (each.error < least.error ? each : least));
  const isDoubled = (quantile(slownesses(setup, falls, speeds, true), 0.5) ?? 1) < 0.75;
  return isDoubled ? { ...setup, rules: { ...setup.rules, cap: PRESETS.tournament.cap } } : setup;
}
