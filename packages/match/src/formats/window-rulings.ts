// The host's word on a qualifying window. Each function gives `null` if the word does not fit the event.
import type { RoomEvent } from '../model/event';
import type { Match } from '../model/match';
import type { RulingOf } from '../model/ruling';
import { ifHarmless } from './entries';
import { awaitsSeeds, isQualifying, seedsFromWindow } from './window';

export function withTimeUp(event: RoomEvent): RoomEvent | null {
  if (!isQualifying(event)) return null;
  return event.windowPhase === 'open' ? { ...event, windowPhase: 'closing' } : event;
}

export function withSeeds(event: RoomEvent, cut: number | null): RoomEvent | null {
  const { plan } = event;
  if (event.qualified && plan.window.cut === cut) return event;
  if (!awaitsSeeds(event)) return null;
  const after = { ...event, plan: { ...plan, window: { ...plan.window, cut } } };
  return { ...after, qualified: seedsFromWindow(after) };
}

/** Seeds that have been confirmed follow the new ranking, and so it must not undo a match. */
export function withStrike(
  event: RoomEvent,
  { round, struck }: RulingOf<'strike'>,
  matches: readonly Match[],
): RoomEvent | null {
  const index = event.attempts.findIndex((attempt) => attempt.round === round);
  const attempt = event.attempts[index];
  if (!attempt) return null;
  const { struck: wasStruck = false, ...game } = attempt;
  if (wasStruck === struck) return event;
  const after = { ...event, attempts: event.attempts.with(index, struck ? { ...game, struck } : game) };
  if (!event.qualified) return after;
  const [earlier, seeds] = [event, after].map((each) => seedsFromWindow({ ...each, qualified: null }));
  return earlier?.join() === seeds?.join() ? after : ifHarmless(event, { ...after, qualified: seeds ?? [] }, matches);
}
