import { createBot } from '@longbar/bot';
import { advance, endingOf, PRESETS, recordingOf, resultOf, startPlay } from '@longbar/engine';
import { DEFAULT_OPTIONS, DEFAULT_PLAN, emptyEvent, scheduleOf, seedsFromWindow } from '@longbar/match';

/** What a spreadsheet or a web page could take for something other than a text. */
export const AWKWARD_NAMES = [
  ...['=1+1', '+49', '-x', '@a', '007', '1e5', '1/2', 'TRUE', 'a"b"', 'a,b', 'a;b', "'tis", '_x0041_', '👩‍👩‍👧 Zoë'],
  ...['さくら', 'שרה', '<b>&amp;', '</script>', '<!--', '$&$1', '{{name}}', 'May 5', '5%', '#N/A', 'مريم 2', '_x005F_'],
];

/** A game from level 18 that the CPU plays up to so many lines, and then lets run to its end. */
export function playedGame(lines, seed = 'A08809') {
  const play = startPlay({ rules: PRESETS.nes, region: 'ntsc', mode: 'A', level: 18, height: 0, seed });
  const bot = createBot(4);
  while (!endingOf(play.game)) advance(play, play.game.lines < lines ? bot.buttons(play.game) : 0);
  return { recording: recordingOf(play), result: resultOf(play.game) };
}

/**
 * A finished event with its replays: a window of so many `attempts` each, and then matches that all go to their last
 * game. `gameAt` gives the recording and the result of the game with a number.
 */
export function clubNight(
  names,
  gameAt,
  { format = 'double-elimination', attempts = 2, firstTo = 2, title = 'Club night' } = {},
) {
  const plan = { ...DEFAULT_PLAN, format, seeding: attempts > 0 ? 'window' : 'hand', title };
  const entrants = names.map((name, index) => ({ id: index + 1, name }));
  const replays = new Map();
  let games = 0;
  const record = (ids, winner) => {
    const players = ids.map((id) => ({ name: names[id - 1], ...gameAt(games++) }));
    if (winner !== null && players[winner].result.score < players[1 - winner].result.score)
      players.splice(0, 2, { ...players[1], name: players[0].name }, { ...players[0], name: players[1].name });
    replays.set(replays.size + 1, { date: '2026-05-17T19:30:00.000Z', kind: 'match', players, winner });
    return { round: replays.size, results: players.map(({ result }) => result) };
  };
  let event = { ...emptyEvent(1, { ...DEFAULT_OPTIONS, firstTo }), plan, entrants, windowPhase: 'closed' };
  event.attempts = entrants.flatMap(({ id }) =>
    Array.from({ length: attempts }, () => {
      const { round, results } = record([id], null);
      return { round, player: id, startLevel: 18, result: results[0] };
    }),
  );
  if (attempts > 0) event = { ...event, qualified: seedsFromWindow(event) };
  for (let [next] = scheduleOf(event).due; next; [next] = scheduleOf(event).due) {
    const { key, players, firstTo: needed } = next;
    // The lower bracket's winner forces the second final.
    const seat = next.bracket?.name === 'final' || event.duels.length % 3 === 2 ? 1 : 0;
    const played = Array.from({ length: 2 * needed - 1 }, (_, index) => {
      const winner = index % 2 === 0 ? seat : 1 - seat;
      const { round, results } = record(players, winner);
      return { round, winner, scores: results.map(({ score }) => score), lines: results.map(({ lines }) => lines) };
    });
    const wins = seat === 0 ? [needed, needed - 1] : [needed - 1, needed];
    const duel = { key, players, wins, winner: players[seat], rounds: played.map(({ round }) => round), games: played };
    event = { ...event, duels: [...event.duels, duel] };
  }
  return { room: 'club', event, replays, replayOf: async ({ round }) => replays.get(round) ?? null };
}
