// Decides what a screen that directs itself shows. It reads no clock, and keeps nothing.
import { fieldOf, hasBlock, type Setup, type Snapshot, TIMINGS } from '@longbar/engine';
import { type RoomEvent, type Round, SEATS, type Seat, type Several, scheduleOf } from '@longbar/match';

/** In milliseconds: how long games are shown between two looks at the standings, and how long a look lasts. */
export const BETWEEN_LOOKS = 40_000;
export const LOOK = 8000;
/** A look that a deciding moment cuts short is tried again after this long. */
const SECOND_TRY = 12_000;
/** A game is about to be decided with so few seconds or lines to go, or with a stack in this top share of its well. */
const LAST_SECONDS = 20;
const LAST_LINES = 4;
const DANGER = 0.35;

export interface OnShow {
  event: RoomEvent;
  round: Round | null;
  /** In the order of the round's players. */
  snapshots: Several<Snapshot> | undefined;
}

export interface Direction {
  shows: 'game' | 'standings';
  /** When the other is next due. */
  until: number;
}

export const FIRST_DIRECTION: Direction = { shows: 'standings', until: 0 };

/** The seats that would win the event by winning the match. The lower bracket's winner needs the second final for that. */
function contendersIn(event: RoomEvent, round: Round): Seat[] {
  const fixture = scheduleOf(event).fixtures.find(({ key }) => key === round.match);
  if (fixture?.kind !== 'duel' || !fixture.bracket) return [];
  const { name, toGo } = fixture.bracket;
  if (name === 'final' && fixture.stage === 1)
    return SEATS.filter((seat) => round.players[seat].id === fixture.players[0]);
  return name === 'final' || (name === 'main' && toGo === 0) ? [...SEATS] : [];
}

/** Who has just won the event with this round. */
export function championIn(event: RoomEvent, round: Round): Seat | undefined {
  const winner = round.phase.kind === 'result' ? round.phase.verdict.seriesWinner : null;
  return contendersIn(event, round).find((seat) => seat === winner);
}

/** Whether this round can decide the event, or has. */
export function isForTheTitle(event: RoomEvent, round: Round): boolean {
  if (round.phase.kind === 'result') return championIn(event, round) !== undefined;
  return contendersIn(event, round).some((seat) => round.wins[seat] === round.firstTo - 1);
}

function isNearItsEnd({ rules, mode, limit, region }: Setup, snapshot: Snapshot): boolean {
  const { ending, frame, lines } = snapshot;
  if (ending || (mode === 'B' && rules.goal - lines <= LAST_LINES)) return true;
  if (limit && limit - frame <= LAST_SECONDS * TIMINGS[region].framesPerSecond) return true;
  return fieldOf(rules, snapshot)
    .slice(0, DANGER * rules.height)
    .some(hasBlock);
}

/** Whether an audience would mind looking away now. */
export function isDeciding({ event, round, snapshots }: OnShow): boolean {
  if (!round || !snapshots) return false;
  if (isForTheTitle(event, round) || !['countdown', 'playing'].includes(round.phase.kind)) return true;
  return SEATS.some((seat) => isNearItsEnd(round.players[seat].setup, snapshots[seat]));
}

/** The standings fill the time between games, and interrupt a match at intervals. A race has its own board beside it. */
export function direct(before: Direction, onShow: OnShow, now: number): Direction {
  const { event, round } = onShow;
  if (!round) return { shows: 'standings', until: 0 };
  const mayLookAway = !round.race && scheduleOf(event).standings.length > 2 && !isDeciding(onShow);
  if (before.shows === 'game')
    return mayLookAway && now >= before.until ? { shows: 'standings', until: now + LOOK } : before;
  if (mayLookAway && now < before.until) return before;
  const wasCutShort = before.until - now > LOOK / 2;
  return { shows: 'game', until: now + (wasCutShort ? SECOND_TRY : BETWEEN_LOOKS) };
}
