// In a qualifying window, a station takes one person at a time, and whoever has waited longest comes next.
import { activeEntrants } from '../formats/fixture';
import { attemptsOf, isWindowOpen } from '../formats/window';
import { WAITS } from '../model/limits';
import { isHeld, matchAt } from '../model/match';
import { windowKey } from '../model/window';
import { type Draft, eventOf, isPresent, plain, type RoomState } from './state';
import { needsStation, stationAt } from './stations';

/** Who waits for a station, the next first. A restart of the room forgets the turns, and then the fewest games go first. */
export function waitingForTurn(state: RoomState): number[] {
  const event = eventOf(state);
  const stations = plain(state.saved.stations);
  if (stations.length === 0 || !isWindowOpen(event)) return [];
  const turnSince = plain(state.live.turnSince);
  const waits = (id: number): boolean =>
    !stations.some(({ match }) => match === windowKey(id)) &&
    (needsStation(state, id) || (isPresent(state, id) && stationAt(state, id) !== undefined));
  return activeEntrants(event)
    .filter(waits)
    .map((id) => ({ id, since: turnSince[id] ?? -1, games: attemptsOf(event, id).length }))
    .sort((a, b) => a.since - b.since || a.games - b.games)
    .map(({ id }) => id);
}

/** A turn is long enough to restart a bad opening, and goes on for as long as nobody else wants the station. */
export function isTurnOver(draft: Draft, id: number): boolean {
  const { saved, live, now } = draft;
  const key = windowKey(id);
  const station = plain(saved.stations).find(({ match }) => match === key);
  if (!station || matchAt(plain(saved), key)?.playing) return false;
  const began = live.turnSince[id] ?? 0;
  const lastUsed = Math.max(began, live.idleSince[key] ?? 0);
  const idleSince = isHeld(saved, key) ? now : Math.max(lastUsed, live.windowClock?.since ?? now);
  if (lastUsed - began < WAITS.turn && now - idleSince < WAITS.idleTurn) return false;
  return waitingForTurn(draft).some(
    (other) => needsStation(draft, other) || stationAt(draft, other)?.keeper === station.keeper,
  );
}
