// What follows from the games of a qualifying window: the ranking, who goes on, and the table.
import type { Entrant, RoomEvent } from '../model/event';
import { type EventPlan, hasBracket } from '../model/options';
import { type Attempt, type WindowPlan, windowKey } from '../model/window';
import { activeEntrants, type Draw, type FormatRules, type RaceFixture, rankBy, tally } from './fixture';

export interface WindowScore {
  /** The scores of the games that count, the best first. */
  scores: number[];
  /** What is ranked by: the best score, the mean of the best three, or the number of games over the mark. */
  figure: number;
  /** What parts equal figures: the second best score, or the kicker. The mean has none. */
  tieBreak: number;
}

export interface Qualifier extends Entrant, WindowScore {
  /** Several may share a place. */
  place: number;
}

export function hasWindow({ format, seeding }: EventPlan): boolean {
  return format === 'qualifier' || (seeding === 'window' && isSeeded(format));
}

/** Whether a format pairs its entrants by their seeds. */
export function isSeeded(format: EventPlan['format']): boolean {
  return hasBracket(format) || format === 'round-robin';
}

/** Whether the event is still at its window: that is open, or its last games run, or its seeds wait for the host. */
export function isQualifying({ plan, ended, qualified, windowPhase }: RoomEvent): boolean {
  return hasWindow(plan) && !ended && (plan.format === 'qualifier' ? windowPhase !== 'closed' : qualified === null);
}

/** Whether a game can be started in the window. */
export function isWindowOpen(event: RoomEvent): boolean {
  return event.windowPhase === 'open' && isQualifying(event);
}

export function awaitsSeeds(event: RoomEvent): boolean {
  return event.windowPhase === 'closed' && isQualifying(event);
}

/** A game that was not played counts as 0, and one that reaches the mark exactly is over it. */
export function scoreWindow({ rankBy: ranking, mark }: WindowPlan, played: readonly number[]): WindowScore {
  const scores = [...played].sort((a, b) => b - a);
  const [best = 0, second = 0, third = 0] = scores;
  if (ranking === 'best') return { scores, figure: best, tieBreak: second };
  if (ranking === 'best-three') return { scores, figure: (best + second + third) / 3, tieBreak: 0 };
  const over = scores.filter((score) => score >= mark).length;
  return { scores, figure: over, tieBreak: scores[over] ?? 0 };
}

export function attemptsOf({ attempts }: RoomEvent, id: number): Attempt[] {
  return attempts.filter(({ player, struck }) => player === id && !struck);
}

const rankings = new WeakMap<RoomEvent, Qualifier[]>();

/** Among entrants who share a place, further scores decide who is listed first, and then the lot that ordered them. */
function byScores(a: WindowScore, b: WindowScore): number {
  const longer = a.scores.length > b.scores.length ? a.scores : b.scores;
  return longer.map((_, index) => (b.scores[index] ?? 0) - (a.scores[index] ?? 0)).find(Boolean) ?? 0;
}

/** Every entrant, the best first. Those with no game share the last place. Empty for an event with no window. */
export function rankWindow(event: RoomEvent): Qualifier[] {
  const known = rankings.get(event);
  if (known) return known;
  const rows = (hasWindow(event.plan) ? event.entrants : []).map(({ id, name }) => {
    const scores = attemptsOf(event, id).map(({ result }) => result.score);
    return { id, name, ...scoreWindow(event.plan.window, scores) };
  });
  const ranking = rankBy(rows.sort(byScores), (row) => [row.figure, row.tieBreak, Math.min(1, row.scores.length)]);
  rankings.set(event, ranking);
  return ranking;
}

/**
 * Who goes on, by seed: those who were confirmed, or else who would be now. Whoever has withdrawn leaves their place to
 * the next. Nobody gets past a cut with no game, unless fewer than two have one.
 */
export function seedsFromWindow(event: RoomEvent): number[] {
  if (event.qualified) return event.qualified;
  const rows = rankWindow(event).filter(({ id }) => !event.withdrawn.includes(id));
  const cut = event.plan.window.cut ?? rows.length;
  const played = rows.filter(({ scores }) => scores.length > 0);
  return (rows.length > cut && played.length >= 2 ? played : rows).slice(0, cut).map(({ id }) => id);
}

/** How many play the event's matches. */
export function fieldSizeOf(event: RoomEvent): number {
  return (hasWindow(event.plan) ? seedsFromWindow(event) : event.entrants).length;
}

/** Each entrant's own match, for as long as games are played. */
export function windowFixtures(event: RoomEvent): RaceFixture[] {
  const entrants = isQualifying(event) && event.windowPhase !== 'closed' ? activeEntrants(event) : [];
  return entrants.map((id) => ({ kind: 'race', key: windowKey(id), stage: 0, players: [id], result: null }));
}

/** The table of some entrants by the window alone, behind so many others. */
function standingsBehind(event: RoomEvent, ahead: readonly number[]): Draw['standings'] {
  const places = new Map(rankWindow(event).map(({ id, place }) => [id, place]));
  const rest = tally(event, [...places.keys()], []).filter(({ id }) => !ahead.includes(id));
  return rankBy(rest, ({ id }) => [-(places.get(id) ?? 0)]).map((row) => ({ ...row, place: row.place + ahead.length }));
}

/** The window as an event of its own. A row's points are the figure that it is ranked by. */
export function qualifier(event: RoomEvent): Draw {
  const ranking = new Map(rankWindow(event).map((row) => [row.id, row]));
  const standings = standingsBehind(event, []).map((row) => ({
    ...row,
    points: Math.round(ranking.get(row.id)?.figure ?? 0),
  }));
  const winners = standings.filter(({ id, place }) => place === 1 && ranking.get(id)?.scores.length);
  return { fixtures: [], due: [], standings, winners };
}

/** A format that a window seeds is played by those who go on. The others follow them in the table. */
export function afterWindow(event: RoomEvent, draw: FormatRules): Draw {
  const seeds = seedsFromWindow(event);
  const field = { ...event, entrants: event.entrants.filter(({ id }) => seeds.includes(id)) };
  if (!event.qualified) return { ...draw(field, []), due: [], standings: standingsBehind(event, []), winners: [] };
  const drawn = draw(field, seeds);
  return { ...drawn, standings: [...drawn.standings, ...standingsBehind(event, seeds)] };
}
