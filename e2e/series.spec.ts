import { expect, quit, test } from './app';
import { banners, namesIn, seats } from './parts';
import {
  button,
  choose,
  host,
  join,
  pileUp,
  press,
  readVerdict,
  readWell,
  settingsFile,
  untilPlaying,
  wellOf,
} from './player';
import { standIn } from './stand-in';

test('a host, a guest and a spectator go through a first-to-two series with attacks on', async ({ launch }) => {
  test.setTimeout(180_000);
  const [ada, ben, cy] = [(await launch()).page, (await launch()).page, (await launch()).page];
  const address = await host(ada, 'Ada', { level: 0 });
  await join(ben, 'Ben', address);
  await press(ben, 'Ready');
  await press(ada, 'Options', 'More options');
  await choose(ada, 'Wins needed', '2');
  await choose(ada, 'Attacks', 'On');
  await press(ada, 'Done', 'Done');
  await expect(ben.getByText('First to 2 · Attacks')).toBeVisible();
  await expect(button(ben, 'Ready')).toBeVisible();

  for (const [game, loser] of [ben, ada, ben].entries()) {
    for (const page of [ada, ben]) await press(page, game === 0 ? 'Ready' : 'Next game');
    await expect(loser.getByRole('dialog')).toBeHidden();
    await untilPlaying(loser, 'Ada');
    if (game === 0) {
      await join(cy, 'Cy', address);
      await untilPlaying(cy, 'Ben');
      await cy.keyboard.press('Escape');
      await press(cy, 'Join the queue', 'Back');
      await expect(cy.getByText('1st in the queue')).toBeVisible();
    }
    await pileUp(loser);
    const verdict = await readVerdict(ada);
    expect(verdict.title).toBe(['Ada wins', 'Ben wins', 'Ada wins the series'][game]);
    expect(verdict.reason).toBe(`The well of ${loser === ada ? 'Ada' : 'Ben'} filled up first.`);
    for (const page of [ben, cy]) expect(await readVerdict(page)).toEqual(verdict);
  }

  await expect(ben.getByRole('heading', { name: 'Lobby' }), 'whoever has no seat goes back by itself').toBeVisible({
    timeout: 25_000,
  });
  await press(cy, 'Lobby');
  await expect(namesIn(seats(cy))).toHaveText(['Ada', 'Cy']);
  await press(cy, 'Table');
  await expect(cy.getByRole('listitem')).toHaveText(['1Ada1-0', '2Ben0-1']);
});

test('attack rows rise in the well, silence shows, and a guest who leaves loses', async ({ launch }) => {
  const { page } = await launch({ files: settingsFile({ hosting: { attacks: true } }) });
  const guest = await standIn(await host(page, 'Ada', { level: 9, seed: 'A08809' }), 'Ben');
  guest.ready();
  await press(page, 'Ready');
  await guest.playTo(4);
  await expect(page.getByText('No signal')).toBeVisible();
  await expect.poll(async () => (await readWell(wellOf(page, 'Ada'))).at(-1)).toMatch(/^#*\.#*$/);
  guest.leave();
  expect(await readVerdict(page)).toMatchObject({ title: 'Ada wins', reason: 'Ben left the room.' });
});

test('a pause stops both games and hides both wells; an aborted game counts for nobody', async ({ launch }) => {
  const { page: ada } = await launch({ files: settingsFile({ hosting: { pausing: true } }) });
  const { page: ben } = await launch();
  await join(ben, 'Ben', await host(ada, 'Ada'));
  for (const page of [ada, ben]) await press(page, 'Ready');
  await untilPlaying(ben, 'Ben');
  await ben.keyboard.press('KeyP');
  await expect(ada.getByRole('dialog', { name: 'Paused by Ben' })).toContainText('after 30 seconds');
  expect((await readWell(wellOf(ada, 'Ada'))).join()).not.toContain('#');
  await press(ben, 'Resume');
  await expect(banners(ada).first()).toHaveText(/^[123]/);
  await untilPlaying(ada, 'Ada');
  await ada.keyboard.press('KeyP');
  await press(ada, 'Abort the game', 'Abort the game');
  await expect(ben.getByText('It counts for nobody.')).toBeVisible();
  await press(ben, 'Leave', 'Back', 'Records', 'Opponents');
  await expect(ben.getByText('No matches yet.')).toBeVisible();
});

test('when the host quits mid-game, the guest finishes and wins, and the host’s app records the loss', async ({
  launch,
}) => {
  const ada = await launch();
  const { page: ben } = await launch();
  await join(ben, 'Ben', await host(ada.page, 'Ada', { level: 9 }));
  for (const page of [ada.page, ben]) await press(page, 'Ready');
  await untilPlaying(ben, 'Ben');
  await quit(ada.app);
  await expect(ben.getByText('You may finish your game.')).toBeVisible();
  await pileUp(ben);
  await expect(ben.getByRole('dialog')).toContainText('counts as your win');
  await press(ben, 'Back', 'Back', 'Records', 'Replays');
  await expect(button(ben, /Won, host left/)).toBeVisible();

  const { page } = await launch({ dataDir: ada.dataDir });
  await press(page, 'Records', 'Replays');
  await expect(button(page, /Ben.*Lost/)).toBeVisible();
});
