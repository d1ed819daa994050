// Runs a qualifying window: its clock, its latecomers, and the step from its last game to the seeds.
import { resultIn } from '@longbar/engine';
import { withLatecomer } from '../formats/entries';
import { awaitsSeeds, isQualifying, isWindowOpen } from '../formats/window';
import { withSeeds } from '../formats/window-rulings';
import type { RoomEvent } from '../model/event';
import { WAITS } from '../model/limits';
import { ALL_MATCHES, isHeld, matchOf } from '../model/match';
import { isWindowKey } from '../model/window';
import type { ClientMessageOf } from '../protocol/messages';
import { isOver } from '../protocol/view';
import type { SavedMember } from '../saved/saved-room';
import { gamesIn } from './round';
import { type Draft, eventOf, findMember, plain, presenceOf, type RoomState, type RoundState, roundOf } from './state';

/** In milliseconds. */
export function windowLeft({ saved, live: { windowClock } }: RoomState, now: number): number {
  const used = windowClock ? windowClock.usedBefore + now - windowClock.since : saved.windowUsed;
  return Math.max(0, 60_000 * saved.event.plan.window.minutes - used);
}

/** The clock stands while the event is held, and while nobody has a link, as after a restart of the room. */
function runClock(draft: Draft): void {
  const { saved, live, now } = draft;
  const presence = plain(live.presence);
  const isLinked = ({ id, kind }: SavedMember): boolean => kind !== 'screen' && presence[id]?.droppedAt === null;
  const runs = isWindowOpen(eventOf(draft)) && !isHeld(saved, ALL_MATCHES) && plain(saved.members).some(isLinked);
  const clock = plain(live.windowClock);
  const used = clock ? clock.usedBefore + now - clock.since : saved.windowUsed;
  if (!runs || used - saved.windowUsed >= WAITS.windowSaving) saved.windowUsed = used;
  if (runs !== (clock !== null)) live.windowClock = runs ? { since: now, usedBefore: used } : null;
}

/** Whoever asks for a place while the window is open gets one, with no word from the host. */
function enterLatecomers(draft: Draft): void {
  const { saved } = draft;
  for (const id of plain(saved.queue)) {
    const member = plain(findMember(draft, id));
    const after = member && withLatecomer(eventOf(draft), member, []);
    if (after) Object.assign(saved, { event: after, queue: saved.queue.filter((each) => each !== id) });
  }
}

export function runWindow(draft: Draft): void {
  const { saved, live, now } = draft;
  const enter = (windowPhase: RoomEvent['windowPhase']): void => {
    saved.event = { ...eventOf(draft), windowPhase };
  };
  runClock(draft);
  // The last games of the window stay on show only until the matches are called.
  if (saved.event.qualified && plain(live.rounds).some(({ match }) => isWindowKey(match)))
    live.rounds = live.rounds.filter(({ match }) => !isWindowKey(match));
  if (!isQualifying(eventOf(draft))) return;
  if (eventOf(draft).windowPhase === 'open' && windowLeft(draft, now) === 0) enter('closing');
  if (eventOf(draft).windowPhase === 'open') enterLatecomers(draft);
  const isPlayed = plain(live.rounds).some((round) => isWindowKey(round.match) && !isOver(round));
  if (eventOf(draft).windowPhase === 'closing' && !isPlayed) enter('closed');
  const event = eventOf(draft);
  if (awaitsSeeds(event) && saved.unattended && !isHeld(saved, ALL_MATCHES))
    saved.event = withSeeds(event, event.plan.window.cut) ?? event;
}

/** The second press of a double click must not start a game once the first one's has ended. */
export function takeAttempt(draft: Draft, { level }: ClientMessageOf<'attempt'>, sender: SavedMember): void {
  const isPlaying = roundOf(draft, sender.id)?.players[0].recording === 'awaited';
  if (isWindowKey(matchOf(draft.saved, sender.id)?.key) && !isPlaying) presenceOf(draft, sender).attempt = level;
}

/** Tells whether the game counts. It must have passed its check, and not have been given up before it had scored. */
export function recordAttempt(draft: Draft, round: RoundState): boolean {
  const [{ id: player, setup, recording }] = round.players;
  const result = resultIn(gamesIn(draft, round)[0].snapshot);
  if (recording !== 'checked' || (!result.ending && result.score === 0)) return false;
  const event = eventOf(draft);
  const attempt = { round: round.id, player, startLevel: setup.level, result };
  draft.saved.event = { ...event, attempts: [...event.attempts, attempt] };
  return true;
}

/** Has the running games handed in, to count as they stand. */
export function stopWindowGames({ live, now }: Draft): void {
  for (const round of live.rounds) {
    if (!isWindowKey(round.match) || isOver(round) || round.phase.kind === 'checking') continue;
    for (const stop of round.stops) stop.until ??= now;
    Object.assign(round, { phase: { kind: 'checking' }, since: now });
  }
}
