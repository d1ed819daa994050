// A rough estimate of how long a tournament takes. The figures are guesses for club players, and were not measured.
import { TIMINGS } from '@longbar/engine';
import { emptyEvent, type RoomEvent } from '../model/event';
import { isCup, type Options } from '../model/options';
import type { DuelFixture } from './fixture';
import { scheduleOf } from './formats';
import { withDuel } from './result-log';
import { hasWindow } from './window';

/** In minutes: from a call to its first game, and between two games of a match. */
const BREAKS = { match: 2, game: 0.5 };

/** Mode A lasts 12 minutes from level 0, five from 18 and one from 29. A line of mode B takes from nine seconds to three. */
function minutesOfGame({ mode, level, rules, limit, region }: Options): number {
  const free = mode === 'A' ? Math.max(1, 12 - 0.39 * level) : (rules.goal * Math.max(3, 9 - level / 3)) / 60;
  return limit ? Math.min(free, limit / TIMINGS[region].framesPerSecond / 60) : free;
}

/** The event's matches when the first player always wins, in groups that can be played at once. */
function* wavesOf(first: RoomEvent): Generator<DuelFixture[]> {
  for (let event = first, { due } = scheduleOf(event); due.length > 0; { due } = scheduleOf(event)) {
    const wave: DuelFixture[] = [];
    const busy = new Set<number | null>();
    for (const fixture of due) {
      if (fixture.kind !== 'duel' || fixture.players.some((id) => busy.has(id))) continue;
      const { key, firstTo } = fixture;
      const players = fixture.players as [number, number];
      event = withDuel(event, { key, players, wins: [firstTo, 0], winner: players[0], rounds: [], games: [] });
      for (const id of players) busy.add(id);
      wave.push(fixture);
    }
    yield wave;
  }
}

/** The minutes from the start to the podium. `seats` is how many people can play at once. */
export function estimateMinutes(options: Options, players: number, seats = players): number {
  const { plan } = options;
  const game = minutesOfGame(options);
  // A race lasts as long as its best player does.
  const race = BREAKS.match + 1.5 * game;
  if (isCup(plan)) return plan.races * race;
  const qualifying = hasWindow(plan) ? plan.window.minutes + race / 2 : plan.seeding === 'qualifier' ? race : 0;
  if (plan.format === 'qualifier') return qualifying;
  const field = Math.min(players, (hasWindow(plan) && plan.window.cut) || players);
  const entrants = Array.from({ length: field }, (_, index) => ({ id: index + 1, name: '' }));
  let minutes = qualifying;
  for (const wave of wavesOf({ ...emptyEvent(0, options), plan: { ...plan, seeding: 'hand' }, entrants })) {
    // Halfway between the fewest games that a match can have and the most.
    const games = 1.5 * Math.max(...wave.map(({ firstTo }) => firstTo)) - 0.5;
    const turns = Math.ceil(wave.length / Math.max(1, Math.floor(seats / 2)));
    minutes += turns * (BREAKS.match + games * (game + BREAKS.game));
  }
  return minutes;
}
