import { createBot } from '@longbar/bot';
import { advance, GameEvent, piecesDealt } from '@longbar/engine';
import { expect, test, vi } from 'vitest';
import { pass, replayOf, SETUP, testServices } from '../app/services.fixture';
import { SoloGame } from './solo-game';

function running(solo) {
  const services = testServices({ name: 'Noor', solo: { ...SETUP, ...solo } });
  const game = SoloGame.start(services);
  return { services, game, stop: game.run() };
}

test('it runs at the console’s rate from the keys, and stands still once it is stopped', async () => {
  const { services, game, stop } = running({ level: 0 });
  const { x } = game.feed.get().piece;
  services.tap('ArrowRight');
  await pass(1000);
  stop();
  await pass(1000);
  expect(game.feed.get()).toMatchObject({ frame: 60, piece: { x: x + 1 } });
});

test('mode A starts on an empty field whatever height was chosen for mode B', () => {
  expect(['A', 'B'].map((mode) => running({ mode, height: 3 }).game.play.game.setup.height)).toEqual([0, 3]);
});

test.each([
  ['its key', ({ tap }) => tap('KeyP')],
  ['losing the focus', ({ window }) => window.dispatchEvent(new Event('blur'))],
])('%s pauses it', async (_, cause) => {
  const { services, game } = running();
  cause(services);
  await pass(1000);
  expect([game.status.get(), game.play.game.frame, services.heard]).toEqual(['paused', 0, ['pause']]);
});

test('at its end it enters the scores and the replays, once, and a new name goes on both', async () => {
  const { services, game } = running({ level: 0 });
  for (let pushes = 0; pushes < 200 && game.status.get() !== 'ended'; pushes++) {
    services.key('keydown', 'ArrowDown');
    await pass(500);
    services.key('keyup', 'ArrowDown');
  }
  game.rename('Kai');
  await game.save();
  const { score } = game.play.game;
  expect(services.scores.value.scores).toMatchObject([{ id: game.id, name: 'Kai', score }]);
  expect(services.replays.index.value.replays).toMatchObject([{ id: game.id, players: [{ name: 'Kai', score }] }]);
  expect(services.people.current.get().name).toBe('Noor');
});

test.each([
  [5, 0],
  [25, 1],
])('given up after %i pieces, it leaves %i scores and replays', async (pieces, kept) => {
  const { services, game } = running({ level: 18 });
  const bot = createBot(4);
  for (let spawned = 0; spawned < pieces; ) {
    if (advance(game.play, bot.buttons(game.play.game)) & GameEvent.spawn) spawned += 1;
  }
  game.play.game.score += 1;
  await game.save();
  expect([services.scores.value.scores.length, services.replays.index.value.replays.length]).toEqual([kept, kept]);
});

test('a game that was taken over waits, and is saved as practice with no score', async () => {
  const services = testServices();
  const game = SoloGame.takeOver(services, { recording: replayOf(1500).players[0].recording, frame: 1400 });
  await game.save();
  expect([game.status.get(), services.replays.index.value.replays]).toEqual(['paused', []]);
  game.resume();
  game.run();
  await pass(30_000);
  expect([game.play.game.score > 0, services.scores.value.scores]).toEqual([true, []]);
  expect((await services.replays.load(game.id)).kind).toBe('practice');
});

test('it resumes on a count in which nothing moves and taps are dropped, but a held direction then shifts at once', async () => {
  const { services, game } = running({ level: 19 });
  const { x } = game.feed.get().piece;
  game.pause();
  game.resume();
  services.tap('ArrowLeft');
  services.key('keydown', 'ArrowRight');
  const counts = [];
  for (const wait of [250, 500, 500]) {
    await pass(wait);
    counts.push(game.count.get());
  }
  expect([counts, game.play.game.frame, game.input.prediction.get()]).toEqual([[3, 2, 1], 0, null]);
  await pass(350);
  expect([game.count.get(), game.feed.get().piece.x]).toEqual([0, x + 1]);
});

test('its Restart control asks for a restart', () => {
  const services = testServices();
  const restart = vi.fn();
  SoloGame.start(services).run(restart);
  services.tap('KeyR');
  expect(restart).toHaveBeenCalledOnce();
});

async function toppedOut() {
  const services = testServices({ solo: { ...SETUP, seed: null } });
  const seeds = [0.1, 0.2];
  services.surroundings.random = () => seeds.shift();
  const game = SoloGame.start(services);
  const stop = game.run();
  await pass(30_000);
  stop();
  return { services, game };
}

test('a game counts once towards progress, however often it is renamed, and cannot be rewound', async () => {
  const { services, game } = await toppedOut();
  game.rename('Kai');
  game.rewind();
  await game.save();
  expect([services.progress.value.games.length, game.status.get()]).toEqual([1, 'ended']);
});

test('after it come a new seed, the same seed, or its last ten pieces as practice', async () => {
  const { game } = await toppedOut();
  const { seed } = game.plan.setup;
  expect([game.again(), game.sameSeed()].map(({ plan }) => [plan.kind, plan.setup.seed === seed])).toEqual([
    ['solo', false],
    ['solo', true],
  ]);
  const { plan, play, count } = game.lastPieces(10);
  expect([plan.kind, piecesDealt(play.statistics), count.get()]).toEqual([
    'practice',
    piecesDealt(game.play.statistics) - 9,
    3,
  ]);
});

test('in a game that was taken over, Rewind steps back a piece at a time, also past where it was taken over', async () => {
  const services = testServices();
  const game = SoloGame.takeOver(services, { recording: replayOf(1500).players[0].recording, frame: 1400 });
  game.resume();
  game.run();
  services.tap('Backspace');
  const pieces = piecesDealt(game.play.statistics);
  services.tap('Backspace');
  expect([piecesDealt(game.play.statistics), game.feed.get().piece.y, game.count.get()]).toEqual([pieces - 1, 0, 3]);
  await pass(30_000);
  expect(await services.replays.load(game.id)).toMatchObject({ players: [{ result: { ending: 'topout' } }] });
});
