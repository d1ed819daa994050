// Lays a bracket out in columns and rows, in as many parts as a screen of some size needs.
import { type DuelFixture, isPending, type RoomEvent, scheduleOf } from '@longbar/match';

/** The most stages side by side, and the most matches above each other. */
export interface PartSize {
  columns: number;
  rows: number;
}

export interface DrawnMatch {
  fixture: DuelFixture;
  /** Both count from 0. A match stands halfway between those that feed it, so its row need not be whole. */
  column: number;
  row: number;
  /** The matches of the same part whose winners come here. */
  feeders: DrawnMatch[];
}

export interface BracketPart extends PartSize {
  /** A double elimination's finals are drawn at the end of its upper bracket. */
  side: 'main' | 'upper' | 'lower';
  /** Column by column, from the top. A bye is not drawn. */
  matches: DrawnMatch[];
}

type Side = BracketPart['side'];

const WHOLE: PartSize = { columns: Number.POSITIVE_INFINITY, rows: Number.POSITIVE_INFINITY };
/** In rows: from the final down to the match for third place, which has a heading of its own. */
const THIRD_PLACE_BELOW = 1.5;

function sideOf({ bracket }: DuelFixture): Side | undefined {
  if (bracket?.name === 'third-place') return undefined;
  return bracket?.name === 'final' ? 'upper' : bracket?.name;
}

/** The played or playable matches whose winners come to `fixture`, by way of any byes. */
function feedersOf(fixture: DuelFixture, all: readonly DuelFixture[]): DuelFixture[] {
  return (fixture.bracket?.from ?? []).flatMap((source) => {
    const feeder = source?.takes === 'winner' && all.find(({ key }) => key === source.key);
    return feeder ? (feeder.bye ? feedersOf(feeder, all) : feeder) : [];
  });
}

/** Draws some neighbouring stages, and starts a new part whenever the next branch would pass `mostRows`. */
function partsOfStages(side: Side, stages: DuelFixture[][], all: DuelFixture[], mostRows: number): BracketPart[] {
  const shown = stages.flat();
  const feeding = (fixture: DuelFixture): DuelFixture[] =>
    feedersOf(fixture, all).filter((each) => shown.includes(each));
  const heightOf = (fixture: DuelFixture): number =>
    feeding(fixture).reduce((sum, each) => sum + heightOf(each), 0) || 1;
  const draw = (part: BracketPart, fixture: DuelFixture): DrawnMatch => {
    const feeders = feeding(fixture).map((each) => draw(part, each));
    const row = feeders.length > 0 ? feeders.reduce((sum, each) => sum + each.row, 0) / feeders.length : part.rows++;
    const match = { fixture, column: stages.findIndex((stage) => stage.includes(fixture)), row, feeders };
    part.matches.push(match);
    return match;
  };
  const fed = shown.flatMap(feeding);
  const parts: BracketPart[] = [];
  for (const root of shown.filter((fixture) => !fed.includes(fixture))) {
    let part = parts.at(-1);
    if (!part || part.rows + heightOf(root) > mostRows) {
      part = { side, columns: stages.length, rows: 0, matches: [] };
      parts.push(part);
    }
    draw(part, root);
  }
  for (const { matches } of parts) matches.sort((a, b) => a.column - b.column || a.row - b.row);
  return parts;
}

function partsOfSide(side: Side, all: DuelFixture[], { columns, rows }: PartSize): BracketPart[] {
  const byStage = new Map<string, DuelFixture[]>();
  for (const fixture of all.filter(({ bye }) => !bye)) {
    const stage = `${fixture.bracket?.name} ${fixture.stage}`;
    byStage.set(stage, [...(byStage.get(stage) ?? []), fixture]);
  }
  const stages = [...byStage.values()];
  const between = (from: number, to: number): BracketPart[] => partsOfStages(side, stages.slice(from, to), all, rows);
  const fits = (from: number, to: number): boolean =>
    from >= 0 && to <= stages.length && to - from <= columns && between(from, to).every((part) => part.rows <= rows);
  const parts: BracketPart[] = [];
  for (let to = 0; to < stages.length; ) {
    let from = to++;
    while (fits(from, to + 1)) to++;
    // The last stages may be too few to fill a part, and then have those before them again.
    while (fits(from - 1, to) && between(from - 1, to).length === 1) from--;
    parts.push(...between(from, to));
  }
  return parts;
}

function withThirdPlace(part: BracketPart, fixture: DuelFixture): BracketPart {
  const column = part.columns - 1;
  const row = (part.matches.at(-1)?.row ?? 0) + THIRD_PLACE_BELOW;
  const matches = [...part.matches, { fixture, column, row, feeders: [] }];
  return { ...part, rows: Math.max(part.rows, row + 1), matches };
}

function duelsOf(event: RoomEvent): DuelFixture[] {
  const { fixtures, finished, seeds } = scheduleOf(event);
  // An event that was ended in its qualifying never had a bracket.
  return finished && seeds.length === 0 ? [] : fixtures.filter((fixture) => fixture.kind === 'duel');
}

/** Whether `bracketParts` gives any part. */
export function showsBracket(event: RoomEvent): boolean {
  return duelsOf(event).some(({ bracket, bye }) => bracket && !bye);
}

/** With no `size`, each bracket is one part. */
export function bracketParts(event: RoomEvent, size: PartSize = WHOLE): BracketPart[] {
  const duels = duelsOf(event);
  const parts = (['main', 'upper', 'lower'] as const).flatMap((side) => {
    const fixtures = duels.filter((fixture) => sideOf(fixture) === side);
    return partsOfSide(side, fixtures, size);
  });
  const third = duels.find(({ bracket, bye }) => bracket?.name === 'third-place' && !bye);
  return parts.map((part, index) => (third && index === parts.length - 1 ? withThirdPlace(part, third) : part));
}

/** The index of the part that has an entrant's next or last match, or else the event's. */
export function partToShow(event: RoomEvent, parts: readonly BracketPart[], entrant?: number): number {
  const all = scheduleOf(event).fixtures.filter((fixture) => fixture.kind === 'duel' && !fixture.bye);
  const own = all.filter(({ players }) => entrant !== undefined && players.includes(entrant));
  const wanted = own.find(isPending) ?? own.at(-1) ?? all.find(isPending) ?? all.at(-1);
  const hasIt = parts.map(({ matches }) => matches.some(({ fixture }) => fixture === wanted));
  return Math.max(0, hasIt.lastIndexOf(true));
}
