import { createBot } from '@longbar/bot';
import { advance, endingOf, PRESETS, receiveDueAttacks, recordingOf, resultOf, startPlay } from '@longbar/engine';
import { bearsOut } from '@longbar/match';
import { expect, test } from 'vitest';
import { pass, SETUP, testServices } from '../app/services.fixture';
import { KeptRace } from './kept-race';

/** Gives the buttons of a CPU that lets go at so many lines. */
function handsUpTo(lines) {
  const bot = createBot(3);
  return (game) => (game.lines < lines ? bot.buttons(game) : 0);
}

function recorded(lines, changes = {}, { attacks = [], stopped = false, name = 'Mira' } = {}) {
  const play = startPlay({ ...SETUP, ...changes });
  const hands = handsUpTo(lines);
  while (!endingOf(play.game) && !(stopped && play.game.lines >= lines)) {
    receiveDueAttacks(play, attacks);
    advance(play, hands(play.game));
  }
  return { name, recording: recordingOf(play), result: resultOf(play.game) };
}

const replayWith = (...players) => ({ date: '2026-05-17T19:30:00.000Z', kind: 'match', players, winner: null });

async function raced(player, lines) {
  const services = testServices({ name: 'Noor' });
  const race = KeptRace.of(services, replayWith(player));
  const hands = handsUpTo(lines);
  race.input.buttons = () => hands(race.play.game);
  race.resume();
  const stop = race.run();
  for (let seconds = 0; seconds < 600 && race.status.get() !== 'ended'; seconds++) await pass(1000);
  stop();
  await race.save();
  const { scores, progress, replays } = services;
  const counted = [scores.value.scores.length, progress.value.games.length];
  return { services, race, counted, replay: await replays.load(race.id) };
}

const MODE_B = { mode: 'B', height: 1, rules: { ...PRESETS.nes, goal: 4 } };

test.each([
  ['a solo game', {}, {}, 1],
  ['mode B', MODE_B, {}, 1],
  ['other rules', { rules: PRESETS.assisted, region: 'pal' }, {}, 1],
  ['a time limit', { limit: 500 }, {}, 0],
  ['a handicap', { speed: 16 }, {}, 0],
  ['a party round', { party: { factor: 2 }, limit: 1800 }, {}, 0],
  ['a drill', { start: { field: ['wwwwwwwww.'], pieces: 'I', lines: 120 } }, {}, 0],
  ['attacks', {}, { attacks: [{ frame: 150, rows: 2 }] }, 0],
])(
  'playing just as %s went is a draw, which counts only if Solo could give that game',
  async (_, setup, more, counts) => {
    const lines = (setup.start?.lines ?? 0) + 4;
    const player = recorded(lines, setup, more);
    const { replay, counted } = await raced(player, lines);
    expect(replay).toMatchObject({ kind: 'race', winner: null, players: [{ ...player, name: 'Noor' }, player] });
    expect(counted).toEqual([counts, counts]);
  },
);

test('a racer whose game ends first is judged at once against the final score', async () => {
  const player = recorded(8);
  const { race, replay } = await raced(player, 2);
  expect([replay.winner, race.decision.reason, replay.players[1]]).toEqual([1, 'score', player]);
  expect(race.cursor.frame).toBeLessThan(player.result.frame);
});

test('a racer who has passed the recorded game plays on, and a new name on the high score keeps both games', async () => {
  const { services, race, replay } = await raced(recorded(2), 10);
  expect([replay.winner, replay.players[0].result.lines >= 10]).toEqual([0, true]);
  await services.replays.rename(race.id, 'Kai');
  expect((await services.replays.load(race.id)).players.map(({ name }) => name)).toEqual(['Kai', 'Mira']);
});

test('mode B goes to whoever clears, over a game that did not', async () => {
  const { race } = await raced(recorded(1, MODE_B), 4);
  expect(race.decision).toEqual({ winner: 0, reason: 'goal' });
});

test('a game that was stopped cannot be beaten by playing longer', async () => {
  const { replay, counted } = await raced(recorded(4, {}, { stopped: true }), 99);
  expect([replay.winner, replay.players[0].result.ending, counted]).toEqual([null, null, [0, 0]]);
  expect(replay.players.map(bearsOut)).toEqual([true, true]);
});

test('the corrections of a game from a console stay in that game', async () => {
  const plain = recorded(2, { start: { pieces: 'TJZOSLI' } });
  const recording = { ...plain.recording, corrections: [{ frame: 1, score: 500_000 }] };
  const race = KeptRace.of(testServices(), replayWith({ ...plain, recording }));
  const [own, other] = race.replay().players;
  expect([own.recording.corrections, other.recording, race.counts]).toEqual([undefined, recording, false]);
  expect(race.pace.final.game.score).toBeGreaterThan(500_000);
});

test('the race is against the chosen game, the winner or the answer, and never against one with no piece', () => {
  const services = testServices({ name: 'Ann' });
  const [ann, bob] = ['Ann', 'Bob'].map((name) => recorded(0, {}, { name }));
  const empty = recorded(0, {}, { stopped: true });
  const match = { ...replayWith(ann, bob), winner: 1 };
  const against = (replay, seat) => KeptRace.of(services, replay, seat)?.names[1];
  expect([against(match), against(match, 0), against({ ...match, kind: 'race' })]).toEqual([
    'Bob',
    'Ann (old)',
    'Ann (old)',
  ]);
  expect([against(replayWith(empty, bob), 0), against(replayWith(empty))]).toEqual(['Bob', undefined]);
});
