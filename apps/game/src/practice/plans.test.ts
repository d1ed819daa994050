import { expect, test } from 'vitest';
import { pass, testServices } from '../app/services.fixture';
import { SoloGame } from '../play/solo-game';
import { bestAt, drillPlan, lessonPlan } from './plans';

async function finished(game, during = async () => {}) {
  const stop = game.run();
  await during();
  while (game.status.get() !== 'ended') await pass(500);
  stop();
  await game.save();
  return game;
}

/** Holds left from the count, and stands the bar up. */
function reaching(services) {
  return async () => {
    services.key('keydown', 'ArrowLeft');
    await pass(1600);
    services.tap('KeyX');
    await pass(1000);
    services.key('keyup', 'ArrowLeft');
  };
}

test('a drill keeps its best under its options, enters no table or progress, and a run of it leaves one replay', async () => {
  const services = testServices();
  const first = await finished(new SoloGame(services, drillPlan(services, 'reach')), reaching(services));
  const second = await finished(first.again());
  expect([first.passed.get(), second.passed.get(), second.plan.best]).toEqual([true, false, 14]);
  expect([services.scores.value.scores, services.progress.value.games]).toEqual([[], []]);
  expect(services.replays.index.value.replays).toMatchObject([{ kind: 'practice', drill: 'reach' }]);
  expect(bestAt(services.practice.value, 'reach')).toBe(14);
  expect(bestAt({ ...services.practice.value, options: { reach: { height: 7 } } }, 'reach')).toBeNull();
});

test('a pass after a rewind sets no best, and does not lengthen a streak', async () => {
  const services = testServices();
  const game = await finished(new SoloGame(services, drillPlan(services, 'reach')), async () => {
    await pass(1700);
    services.tap('Backspace');
    await reaching(services)();
  });
  expect([game.passed.get(), bestAt(services.practice.value, 'reach'), game.again().plan.streak]).toEqual([
    true,
    null,
    0,
  ]);
});

test('a solution that is shown passes, and earns and leaves nothing', async () => {
  const services = testServices();
  for (const plan of [drillPlan(services, 'tucks'), lessonPlan(services, 'four')]) {
    expect((await finished(new SoloGame(services, plan).shown(plan.goal.solution))).passed.get()).toBe(true);
  }
  expect([services.practice.value, services.replays.index.value]).toMatchObject([
    { bests: [], medals: [] },
    { replays: [] },
  ]);
});

test('a lesson keeps the best medal that it has earned', async () => {
  const services = testServices();
  const waiting = new SoloGame(services, lessonPlan(services, 'move'));
  const moves = (ways) => () => ways.map((way) => services.tap(`Arrow${way}`));
  const [roundabout, direct] = [
    ['Right', 'Left', 'Left', 'Left', 'Left'],
    ['Left', 'Left', 'Left'],
  ];
  const medals = [];
  for (const ways of [roundabout, direct, roundabout]) {
    await finished(waiting.again(), moves(ways));
    medals.push(...services.practice.value.medals.map(({ medal }) => medal));
  }
  expect([waiting.isWaiting, medals]).toEqual([true, ['silver', 'gold', 'gold']]);
});
