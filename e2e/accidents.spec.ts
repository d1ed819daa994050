// What only real processes can show. The room's unit tests play each accident in each phase, on a fake clock.
import { setTimeout as wait } from 'node:timers/promises';
import { expect, kill, signaller, test } from './app';
import { banners, namesIn, seats } from './parts';
import { button, host, join, press, readVerdict, settingsFile, untilPlaying } from './player';

test.describe.configure({ timeout: 180_000 });

/** Ada hosts a first-to-five series behind a PIN, and leads Ben 1-0. Both are in the lobby. */
async function openParty(launch) {
  const party = {
    Ada: await launch({ files: settingsFile({ hosting: { firstTo: 5, pausing: false } }) }),
    Ben: await launch(),
  };
  await join(party.Ben.page, 'Ben', await host(party.Ada.page, 'Ada'));
  await expect(button(party.Ben.page, 'Ready')).toBeVisible();
  await press(party.Ada.page, 'Organise', 'Guests');
  await party.Ada.page.getByLabel('PIN').fill('4821');
  await press(party.Ada.page, 'Done');
  await startGame(party);
  await benConcedes(party);
  return party;
}

async function startGame({ Ada, Ben }) {
  for (const { page } of [Ada, Ben]) await press(page, 'Ready');
  await Promise.all([untilPlaying(Ada.page, 'Ada'), untilPlaying(Ben.page, 'Ben')]);
}

/** Both go on to the lobby. */
async function benConcedes({ Ada, Ben }) {
  await Ben.page.bringToFront();
  await Ben.page.keyboard.press('KeyP');
  await press(Ben.page, 'Concede', 'Concede');
  expect((await readVerdict(Ada.page)).reason).toBe('Ben conceded.');
  await Promise.all([Ada, Ben].map(({ page }) => press(page, 'Lobby')));
}

async function expectSeries({ Ada, Ben }, wins: number) {
  for (const { page } of [Ada, Ben]) {
    await expect(namesIn(seats(page))).toHaveText(['Ada', 'Ben']);
    await expect(seats(page)).toHaveText([new RegExp(`AdaNot ready${wins}$`), /BenNot ready0$/]);
  }
  await expect(Ada.page.getByText('PIN: 4821')).toBeVisible();
}

test('a host and a guest that are killed in mid-game come back to their seats and series', async ({ launch }) => {
  const party = await openParty(launch);
  const restart = async (name: string, offer: string) => {
    party[name] = await launch({ dataDir: party[name].dataDir });
    await expect(button(party[name].page, offer)).toBeFocused();
    await party[name].page.keyboard.press('Enter');
  };

  // A game that dies with the host is played again.
  await startGame(party);
  await kill(party.Ada.app);
  await restart('Ada', 'Carry on');
  await expectSeries(party, 1);
  await expect(party.Ben.page.getByRole('alert')).toBeHidden();

  // A game that dies with the guest is lost.
  await startGame(party);
  await kill(party.Ben.app);
  await restart('Ben', 'Go back in');
  for (const { page } of [party.Ada, party.Ben]) {
    const lobby = page.getByRole('heading', { name: 'Lobby' });
    await expect(lobby.or(button(page, 'Lobby'))).toBeVisible();
    if (!(await lobby.isVisible())) await press(page, 'Lobby');
  }
  await expectSeries(party, 2);

  await kill(party.Ben.app);
  await expect(party.Ada.page.getByText('Away')).toBeVisible();
});

test('a host that is frozen for longer than a forfeit takes loses nothing by it, nor does a guest by a stall', async ({
  launch,
}) => {
  test.skip(process.platform === 'win32', 'Windows cannot stop a process and let it go on');
  const party = await openParty(launch);
  const signal = await signaller(party.Ada.app);
  await startGame(party);
  signal('SIGSTOP');
  await wait(35_000).finally(() => signal('SIGCONT'));
  // Time for the room to do any harm.
  await wait(2000);
  await untilPlaying(party.Ada.page, 'Ada');
  await expect(banners(party.Ben.page)).toHaveCount(0);
  await expect(party.Ben.page.getByRole('alert')).toHaveText('Stood still: Ada 30 s');

  const signalBen = await signaller(party.Ben.app);
  signalBen('SIGSTOP');
  await wait(3000).finally(() => signalBen('SIGCONT'));
  await expect(banners(party.Ben.page)).toHaveText(/^[123]$/);
  await expect(party.Ada.page.getByRole('alert')).toHaveText(/^Stood still: Ada 30 s, Ben \d s$/);
  await benConcedes(party);
  await expectSeries(party, 2);
});

test('a host and a guest that reload play on in the same game', async ({ launch }) => {
  const party = await openParty(launch);
  await startGame(party);
  for (const [name, { page }] of Object.entries(party)) {
    await page.reload();
    await untilPlaying(page, name);
  }
  await benConcedes(party);
  await expectSeries(party, 2);
});

test('no single press gives up a series or the room, and a series that is given up is announced', async ({
  launch,
}) => {
  const party = await openParty(launch);
  const [ada, ben] = [party.Ada.page, party.Ben.page];
  await press(ben, 'Just watch', 'Cancel');
  await expectSeries(party, 1);
  await press(ben, 'Just watch', 'Just watch');
  await expect(ada.getByText('Ben has gone. Ada wins the series.')).toBeVisible();
  await ben.keyboard.press('Escape');
  await expect(ben.getByRole('dialog', { name: 'Leave the room?' })).toBeVisible();
  await press(ben, 'Stay');

  await press(ada, 'Organise', /Ben/, 'Make the host', 'Make the host');
  await press(ben, 'Organise', 'Guests', 'Seat a CPU');
  await expect(ben.getByLabel('PIN')).toHaveValue('4821');
  await expect(namesIn(seats(ada))).toHaveText(['Ada', /^CPU/]);
});
