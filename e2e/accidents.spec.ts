import { once } from 'node:events';
import { setTimeout as wait } from 'node:timers/promises';
import { expect, type Launched, quit, test } from './app';
import { banners, counts, namesIn, seats } from './parts';
import { button, host, join, press, readVerdict, settingsFile, untilPlaying, untilUnguarded } from './player';

test.skip(process.platform === 'win32', 'Windows cannot stop a process and let it go on');
test.describe.configure({ timeout: 180_000 });

const PHASES = ['lobby', 'countdown', 'playing', 'result'];
const NAMES = { host: 'Ada', guest: 'Ben' };
/** Longer than a client waits before it gives up on its link. */
const NAP = 7000;

async function signaller({ app }: Launched) {
  const processes = await app.evaluate(({ app }) => app.getAppMetrics().map(({ pid }) => pid));
  return (signal: NodeJS.Signals) => {
    for (const pid of processes) process.kill(pid, signal);
  };
}

async function concede({ page }: Launched) {
  await page.bringToFront();
  await page.keyboard.press('KeyP');
  await press(page, 'Concede', 'Concede');
}

/** Ada hosts a first-to-five series behind a PIN, and leads Ben 1-0. Both are in the lobby. */
async function openParty(launch) {
  const party = {
    host: await launch({ files: settingsFile({ hosting: { firstTo: 5, pausing: false } }) }),
    guest: await launch(),
  };
  await join(party.guest.page, 'Ben', await host(party.host.page, 'Ada'));
  await expect(button(party.guest.page, 'Ready')).toBeVisible();
  await press(party.host.page, 'Guests');
  await party.host.page.getByLabel('PIN').fill('4821');
  await press(party.host.page, 'Done');
  await goTo(party, 'result');
  await toLobby(party);
  return party;
}

/** From the lobby. On the way to a result, Ben concedes. */
async function goTo(party, phase: string) {
  if (phase === 'lobby') return;
  for (const { page } of [party.host, party.guest]) await press(page, 'Ready');
  if (phase === 'countdown') return expect(banners(party.guest.page).first()).toBeVisible();
  await untilPlaying(party.guest.page, 'Ben');
  if (phase === 'playing') return;
  await concede(party.guest);
  await readVerdict(party.host.page);
}

/** A game that is still running is conceded by Ben. */
async function toLobby(party) {
  const { page } = party.guest;
  await expect(page.getByRole('alert')).toBeHidden({ timeout: 15_000 });
  await expect(counts(page)).toHaveCount(0);
  if (await page.getByRole('img', { name: 'The well of Ben' }).isVisible()) {
    if (
      !(await page
        .getByText(/^(Winner|Checking)$/)
        .first()
        .isVisible())
    )
      await concede(party.guest);
  }
  for (const { page } of [party.host, party.guest]) {
    const lobby = page.getByRole('heading', { name: 'Lobby' });
    await expect(lobby.or(button(page, 'Lobby'))).toBeVisible({ timeout: 15_000 });
    if (!(await lobby.isVisible())) await press(page, 'Lobby');
  }
}

async function expectSeries(party, wins: number) {
  for (const { page } of [party.host, party.guest]) {
    await expect(namesIn(seats(page))).toHaveText(['Ada', 'Ben']);
    await expect(seats(page)).toHaveText([new RegExp(`AdaNot ready${wins}$`), /BenNot ready0$/]);
  }
  await expect(party.host.page.getByText('PIN: 4821')).toBeVisible();
}

for (const who of ['host', 'guest']) {
  test(`a ${who} that is killed in each phase comes back to its seat and series`, async ({ launch }) => {
    const party = await openParty(launch);
    let wins = 1;
    for (const phase of PHASES) {
      const signal = await signaller(party[who]);
      await goTo(party, phase);
      const ended = once(party[who].app.process(), 'exit');
      signal('SIGKILL');
      await ended;
      if (who === 'guest' && phase === 'lobby') await expect(party.host.page.getByText('Away')).toBeVisible();
      party[who] = await launch({ dataDir: party[who].dataDir });
      await expect(button(party[who].page, who === 'host' ? 'Carry on' : 'Go back in')).toBeFocused();
      await party[who].page.keyboard.press('Enter');
      await expect(button(party[who].page, 'Solo')).toBeHidden();
      await toLobby(party);
      // A game that dies with the host is played again. One that dies with the guest is lost.
      if (phase === 'result' || (who === 'guest' && phase !== 'lobby')) wins += 1;
      await expectSeries(party, wins);
    }
  });

  test(`a ${who} that is frozen in each phase loses nothing by it`, async ({ launch }) => {
    const party = await openParty(launch);
    const signal = await signaller(party[who]);
    for (const [played, phase] of PHASES.entries()) {
      await goTo(party, phase);
      signal('SIGSTOP');
      await wait(who === 'host' && phase === 'playing' ? 35_000 : NAP).finally(() => signal('SIGCONT'));
      await wait(2000);
      if (phase === 'countdown' || phase === 'playing') {
        await untilPlaying(party[who].page, NAMES[who]);
        await expect(party.guest.page.getByRole('alert').or(banners(party.guest.page))).toHaveCount(0, {
          timeout: 15_000,
        });
        await concede(party.guest);
        expect((await readVerdict(party.host.page)).reason).toBe('Ben conceded.');
      }
      await toLobby(party);
      await expectSeries(party, 1 + played);
    }
  });

  test(`a ${who} that reloads plays on in the same game`, async ({ launch }) => {
    const party = await openParty(launch);
    await goTo(party, 'playing');
    await party[who].page.reload();
    await untilPlaying(party[who].page, NAMES[who]);
    await concede(party.guest);
    expect((await readVerdict(party.host.page)).reason).toBe('Ben conceded.');
    await toLobby(party);
    await expectSeries(party, 2);
  });
}

test('a guest that wakes after the host has won and gone records no win, and the next meeting settles it', async ({
  launch,
}) => {
  const party = await openParty(launch);
  const signal = await signaller(party.guest);
  await goTo(party, 'playing');
  signal('SIGSTOP');
  try {
    await expect(party.host.page.getByRole('dialog')).toContainText('stood still', { timeout: 45_000 });
    await untilUnguarded(party.host.page);
    await press(party.host.page, 'Leave', 'Leave', 'Back');
  } finally {
    signal('SIGCONT');
  }
  await quit(party.guest.app);
  const { page: ben } = await launch({ dataDir: party.guest.dataDir });
  await press(ben, 'Records', 'Matches');
  await expect(ben.getByRole('row').nth(1)).toContainText(/Unfinished|Lost/);
  await press(ben, 'Back');
  await join(ben, 'Ben', await host(party.host.page, 'Ada'));
  await expect(button(ben, 'Ready')).toBeVisible();
  await press(ben, 'Leave', 'Back', 'Records', 'Matches');
  await expect(ben.getByRole('row').nth(1)).toContainText('Lost');
});

test('no single press gives up a series or the room, and a series that is given up is announced', async ({
  launch,
}) => {
  const party = await openParty(launch);
  const [ada, ben] = [party.host.page, party.guest.page];
  await press(ben, 'Just watch', 'Cancel');
  await expectSeries(party, 1);
  await press(ben, 'Just watch', 'Just watch');
  await expect(ada.getByText('Ben has gone. Ada wins the series.')).toBeVisible();
  await ben.keyboard.press('Escape');
  await expect(ben.getByRole('dialog', { name: 'Leave the room?' })).toBeVisible();
  await press(ben, 'Stay');

  await press(ada, 'Guests', 'Change the host', 'Ben', 'Change the host');
  await press(ben, 'Guests', 'Seat a CPU');
  await expect(ben.getByLabel('PIN')).toHaveValue('4821');
  await expect(namesIn(seats(ada))).toHaveText(['Ada', /^CPU/]);
});
