import type { Page } from '@playwright/test';
import { expect } from './app';
import { figure, podium, tiles } from './parts';
import { boxOf, look, middleOf, test } from './phone';
import { button, choice, choose, english, press, untilPlaying, untilUnguarded, wellOf } from './player';
import { standIn } from './stand-in';
import { LONG_NAME } from './tour';

/** Enters a match against a guest who only stands by. */
async function startMatch(phone: Page, inLobby?: () => Promise<void>) {
  await press(phone, 'Join', 'Join');
  await expect(button(phone, 'Ready')).toBeVisible();
  const noor = await standIn(new URL(phone.url()).host, 'Noor');
  await inLobby?.();
  noor.ready();
  await press(phone, 'Ready');
  await untilPlaying(phone, 'Mira');
  return noor;
}

test('the menus fit a phone either way up, with targets for a finger and no keys', async ({ phone }) => {
  const { settings, records, options, replays } = english;
  await look(phone, 'home');
  await press(phone, 'Settings');
  await look(phone, 'settings');
  await expect(button(phone, settings.tabs.keys)).toBeHidden();
  await expect(phone.getByText('F11')).toBeHidden();
  await press(phone, settings.tabs.sound);
  await look(phone, 'sound');
  const volume = async () =>
    Number((await choice(phone, settings.musicVolume).getAttribute('aria-label'))?.split(': ')[1]);
  const before = await volume();
  const down = await boxOf(choice(phone, settings.musicVolume).locator('[data-turn="-1"]'));
  for (const x of [down.x - 3, down.x + down.width + 1]) await phone.touchscreen.tap(x, down.y + down.height / 2);
  await expect.poll(volume, { message: 'two near misses on "down"' }).toBe(before - 2);

  await press(phone, 'Back', 'Records');
  await look(phone, 'scores');
  await press(phone, records.tabs.replays, /★/);
  await look(phone, 'replay-menu');
  await expect(phone.locator('input[type=file]')).not.toHaveAttribute('accept');
  await press(phone, replays.watch, 'Pause');
  await look(phone, 'viewer');
  await press(phone, 'Back');
  await look(phone, 'replays');
  await press(phone, 'Back', 'Versus');
  await look(phone, 'versus-setup');
  await choice(phone, 'Opponent').press('Enter');
  await expect(choice(phone, 'Opponent')).toHaveAccessibleName('Opponent: Friend on a pad');
  await press(phone, 'Back', 'Solo');
  await choose(phone, 'Mode', 'B');
  await look(phone, 'solo-setup');
  await press(phone, options.more);
  await choose(phone, options.rules, english.rulesets.custom.name);
  await look(phone, 'more-options');
  await press(phone, english.custom.edit);
  await look(phone, 'custom-rules');
  await press(phone, 'Done');
  await choose(phone, options.rules, english.rulesets.assisted.name);
  await phone.getByLabel('Seed').press('Enter');
  await expect(phone.getByRole('dialog')).toBeHidden();
  await press(phone, 'Level 0', 'Start');
  await look(phone, 'solo');
  await press(phone, /Pause$/);
  await look(phone, 'paused');
  await press(phone, 'Quit', 'Level 29', 'Start');
  await expect(phone.getByRole('dialog')).toBeVisible({ timeout: 30_000 });
  await look(phone, 'summary');
});

test('a room fits a phone, and the player has the large well @quick', async ({ phone }) => {
  const noor = await startMatch(phone, async () => {
    await look(phone, 'lobby');
    await press(phone, 'Organise', 'Guests');
    await look(phone, 'guests');
    await press(phone, 'Done', 'Options');
    await look(phone, 'options');
    await press(phone, 'Level 0', 'Done');
    await expect(phone.getByText('level 0')).toBeVisible();
  });
  await look(phone, 'match');
  expect(await boxOf(wellOf(phone, 'Mira'))).toMatchObject({ width: 200, height: 400 });
  expect((await boxOf(wellOf(phone, 'Noor'))).width).toBeLessThan(100);
  await noor.claim({ score: 12_000, ending: 'topout' });
  await expect(phone.getByRole('status').filter({ hasText: 'To go' })).toContainText('12001');
  await look(phone, 'chase');
  await press(phone, /Menu$/);
  await look(phone, 'match-menu');
  await press(phone, 'Concede');
  await look(phone, 'confirm');
  await press(phone, 'Concede');
  await expect(phone.getByRole('table')).toBeVisible();
  await look(phone, 'result');
  noor.leave();
});

test('a race and its event fit a phone', async ({ phone }) => {
  await press(phone, 'Join', 'Join', 'Options', 'Party game');
  await look(phone, 'party-setup');
  await press(phone, 'Tournament');
  await choose(phone, 'Format', 'Race');
  await choose(phone, 'Level', '0');
  await look(phone, 'format');
  await press(phone, 'Done');
  const racers = [];
  for (const name of ['Noor', LONG_NAME, 'Li', 'Kofi']) racers.push(await standIn(new URL(phone.url()).host, name));
  await look(phone, 'gathering');
  await press(phone, 'Organise');
  await look(phone, 'organise');
  await press(phone, 'Done', 'Start', 'Ready');
  for (const racer of racers) racer.ready();
  for (const [index, racer] of racers.entries()) await racer.playTo(2 + index);
  await expect(figure(phone.getByRole('region', { name: 'Mira' }), 'place')).toHaveText('5/5');
  await look(phone, 'racing');
  expect(await boxOf(wellOf(phone, 'Mira'))).toMatchObject({ width: 200, height: 400 });
  await press(phone, /Menu$/, 'Concede', 'Concede');
  await expect(tiles(phone)).toHaveCount(5);
  await look(phone, 'race-watching');
  for (const { client } of racers) client.concede();
  await expect(button(phone, 'Lobby')).toBeVisible();
  await look(phone, 'race-result');
  await press(phone, 'Lobby');
  await expect(podium(phone)).toBeVisible();
  await look(phone, 'podium');
  for (const racer of racers) racer.leave();
});

test('a watched match fits a phone', async ({ phone }) => {
  await press(phone, 'Join', 'Join', 'Organise', /Mira/, 'Just watch', 'Done', 'Done');
  const players = [
    await standIn(new URL(phone.url()).host, 'Noor'),
    await standIn(new URL(phone.url()).host, LONG_NAME),
  ];
  for (const player of players) player.ready();
  await Promise.all(players.map((player) => player.playTo(2)));
  await untilPlaying(phone, 'Noor');
  await look(phone, 'watching');
  for (const player of players) player.leave();
});

test("Pause works beside another finger, and the browser's Back pauses or goes one screen back", async ({ phone }) => {
  const paused = phone.getByRole('dialog', { name: 'Paused' });
  const goBack = async () => {
    await phone.evaluate(() => history.back());
    await phone.waitForTimeout(300);
  };
  await press(phone, 'Solo', 'Level 0', 'Start');
  const touches = await phone.context().newCDPSession(phone);
  const fingers = await Promise.all(
    ['Move left', /Pause$/].map(async (name, id) => ({ id, ...(await middleOf(button(phone, name))) })),
  );
  for (const count of [1, 2])
    await touches.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers.slice(0, count) });
  await expect(paused).toBeVisible();
  await touches.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await press(phone, 'Resume');
  await expect(paused).toBeHidden();
  await goBack();
  await expect(paused).toBeVisible();
  await press(phone, 'Quit');
  await goBack();
  await press(phone, 'Join');
  await phone.getByLabel('Your name').press('Enter');
  await expect(phone.getByRole('heading', { name: 'Lobby' })).toBeVisible();
  await goBack();
  await expect(phone.getByRole('dialog', { name: 'Leave the room?' })).toBeVisible();
  await press(phone, 'Leave');
  await expect(phone.getByRole('heading', { name: 'Join', exact: true })).toBeVisible();
  await goBack();
  await expect(phone.getByRole('heading', { name: 'Longbar' })).toBeVisible();
  await phone.evaluate(() => history.back());
  await phone.waitForURL('about:blank');
});

test('a second tap reaches nothing that the first has opened, and a thumb that taps on leaves no result', async ({
  phone,
}) => {
  /** Taps a button as soon as it shows. The page does it, since a busy machine could make a real tap late. */
  const tapOnSight = (name: string) =>
    phone.evaluate(
      (text) =>
        new Promise<void>((done) => {
          new MutationObserver((_, observer) => {
            const found = [...document.querySelectorAll<HTMLElement>('[role=dialog] button')].find(
              (each) => each.textContent === text,
            );
            if (!found) return;
            observer.disconnect();
            found.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
            found.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
            done();
          }).observe(document.body, { childList: true, subtree: true });
        }),
      name,
    );
  const noor = await startMatch(phone, async () => {
    await press(phone, 'Organise', 'People', /Noor/);
    await untilUnguarded(phone);
    const asked = await middleOf(button(phone, 'Remove'));
    await button(phone, 'Remove').tap();
    await untilUnguarded(phone);
    const question = phone.getByRole('dialog', { name: /^Remove Noor/ });
    const { x, y, width, height } = await boxOf(question.getByRole('button', { name: 'Remove' }));
    expect(asked.x < x || asked.x > x + width || asked.y < y || asked.y > y + height).toBe(true);
    await phone.keyboard.press('Enter');
    await expect(question).toBeHidden();
    await press(phone, 'Done');
    await expect(button(phone, /Noor/)).toBeVisible();
    await press(phone, 'Done');
  });
  await Promise.all([tapOnSight('Settings'), button(phone, /Menu$/).tap()]);
  await untilUnguarded(phone);
  await expect(phone.getByRole('heading', { name: 'Settings' })).toBeHidden();

  // A finger that went down on B before the result came lifts on whatever lies there now.
  const tapped = tapOnSight('Leave');
  await press(phone, 'Concede', 'Concede');
  await tapped;
  await untilUnguarded(phone);
  await button(phone, 'Leave').dispatchEvent('click', { detail: 1 });
  await expect(phone.getByRole('table')).toBeVisible();
  await button(phone, 'Leave').tap();
  await expect(phone.getByRole('heading', { name: 'Join' })).toBeVisible();
  noor.leave();
});
