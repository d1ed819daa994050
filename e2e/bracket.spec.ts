import { DEFAULT_PLAN, resultsOf } from '@longbar/match';
import type { Page } from '@playwright/test';
import { expect, test } from './app';
import { namesIn, podium } from './parts';
import { button, choice, choose, host, press, readVerdict, settingsFile, untilPlaying } from './player';
import { standIn } from './stand-in';

type Guest = Awaited<ReturnType<typeof standIn>>;

async function untilRunning(...guests: Guest[]) {
  for (const guest of guests) {
    await expect.poll(() => guest.match()?.playing).toBe(false);
    guest.ready();
  }
  await expect.poll(() => guests.every(({ client }) => client.isRunning), { timeout: 15_000 }).toBe(true);
}

async function beat(winner: Guest, loser: Guest) {
  await untilRunning(winner, loser);
  loser.client.concede();
  await expect.poll(() => winner.client.phase?.kind).toBe('result');
}

/** Ada plays a game from the lobby, and comes back to it. Gives the level that her opponent started on. */
async function play(page: Page, opponent: Guest, outcome: 'wins' | 'loses') {
  await press(page, 'Ready');
  await untilRunning(opponent);
  await untilPlaying(page, 'Ada');
  const level = opponent.client.game?.level;
  if (outcome === 'wins') opponent.client.concede();
  else {
    await page.keyboard.press('KeyP');
    await press(page, 'Concede', 'Concede');
  }
  await readVerdict(page);
  await press(page, 'Lobby');
  return level;
}

test('four play a double elimination, which is won from the lower bracket in a second final', async ({ launch }) => {
  test.setTimeout(120_000);
  const plan = { ...DEFAULT_PLAN, format: 'double-elimination', seeding: 'hand', levels: { min: 0, max: 5 } };
  const { page } = await launch({ files: settingsFile({ hosting: { level: 0, firstTo: 1, plan } }) });
  const address = await host(page, 'Ada', { tournament: true });
  const [ben, cai, dev] = [await standIn(address, 'Ben'), await standIn(address, 'Cai'), await standIn(address, 'Dev')];
  await press(page, 'Start');
  await choose(page, 'Pick the level', '3');
  const [level] = await Promise.all([play(page, dev, 'loses'), beat(ben, cai)]);
  expect(level).toBe(3);
  await Promise.all([play(page, cai, 'wins'), beat(ben, dev)]);

  // The bracket opens at Ada's next match, and keys alone lead to it and to the upper bracket.
  await press(page, 'Bracket');
  await expect(namesIn(page.getByRole('region', { name: 'Lower bracket' }))).toHaveText(['Ada', 'Cai', 'Dev', 'Ada']);
  for (const key of ['ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
  await expect(button(page, 'Lower final Dev vs Ada')).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(choice(page, 'Page')).toBeFocused();
  await page.keyboard.press('ArrowLeft');
  await expect(button(page, 'Upper final Ben beat Dev 1-0')).toBeVisible();
  await press(page, 'Lobby');

  await play(page, dev, 'wins');
  for (const { client } of [cai, dev]) client.send({ type: 'friendly', wanted: true });
  await Promise.all([play(page, ben, 'wins'), beat(cai, dev)]);
  await play(page, ben, 'wins');
  await expect(namesIn(podium(page))).toHaveText(['Ada', 'Ben', 'Dev']);
  const event = ben.client.membership?.event;
  const { matches = [] } = event ? resultsOf(event, 'room') : {};
  expect(matches.map(({ bracket, winner, games }) => `${bracket} ${winner} ${games?.length}`)).toEqual([
    'upper Dev 1',
    'upper Ben 1',
    'lower Ada 1',
    'upper Ben 1',
    'lower Ada 1',
    'final Ada 1',
    'final Ada 1',
  ]);
  for (const guest of [ben, cai, dev]) guest.leave();
});
