// @vitest-environment happy-dom
import { DEFAULT_PLAN } from '@longbar/match';
import { screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { choose, fill, guestOf, openApp, pass, press, textsOf } from '../../app/app.fixture';

/** The labels of the choices in More options. */
async function moreOptions() {
  await press('More options');
  const rows = within(screen.getByRole('dialog')).getAllByRole('button', { name: /: / });
  const labels = rows.map((row) => row.getAttribute('aria-label').split(': ')[0]);
  await press('Done');
  return labels;
}

test('the title has eight entries, and says what the focused one does', async () => {
  await openApp();
  expect(within(screen.getByRole('navigation')).getAllByRole('button')).toHaveLength(8);
  expect(screen.getByRole('main').textContent).toContain('Play alone');
  await press('Host', 'Back');
  expect(screen.getByRole('main').textContent).toContain('Open a room');
});

test('Host opens a match with pausing, and last night’s knockout waits under Tournament', async () => {
  const plan = { ...DEFAULT_PLAN, format: 'knockout', title: 'Winter Cup' };
  const platform = await openApp({ settings: { name: 'Ada', hosting: { plan } } });
  await press('Host', 'Tournament');
  expect(screen.getByRole('textbox', { name: 'Title' }).value).toBe('Winter Cup');
  await press('Back', 'Host', 'Open the room');
  expect((await guestOf(platform)).membership.room.options).toMatchObject({ plan: DEFAULT_PLAN, pausing: true });
});

test('More options is the same before and in the room, and has only what applies', async () => {
  await openApp({ settings: { name: 'Ada', others: ['cpu'] } });
  await press('Versus');
  const ofRace = await moreOptions();
  expect(ofRace).toContain('Races');
  expect(ofRace.filter((label) => /Wins|Attacks|seats/.test(label))).toEqual([]);
  await press('Back', 'Host');
  const before = await moreOptions();
  expect(before).toEqual(expect.arrayContaining(['Rules', 'Wins needed', 'Attacks', 'Pausing']));
  await press('Open the room', 'Options');
  expect(await moreOptions()).toEqual(before);
});

test('a look at another purpose changes nothing in the room until the screen is closed on it', async () => {
  const platform = await openApp({ settings: { name: 'Ada', hosting: { level: 7 } } });
  await press('Host', 'Open the room');
  const ben = await guestOf(platform);
  await press('Options', 'Party game', 'Rounds 3', 'Match', 'Done');
  expect(ben.membership.room.options).toMatchObject({ level: 7, plan: { format: 'winner-stays' } });
  await press('Options', 'Party game', 'Done');
  expect(ben.membership.room.options.plan).toMatchObject({ format: 'party', races: 3 });
});

test('handicaps that are set before the room opens are shown, and go to the host and the first guest only', async () => {
  const platform = await openApp({ settings: { name: 'Ada' } });
  await press('Host', 'More options', 'Handicap…');
  await choose('Speed', '2');
  await choose('Handicap', 'First guest');
  await choose('Ghost piece', 'On');
  await press('Done', 'Done');
  expect(screen.getByRole('main').textContent).toContain('You: Speed 2 · First guest: Ghost piece');
  await press('Open the room');
  await guestOf(platform);
  const { members } = (await guestOf(platform, 'Cy')).membership.room;
  expect(members.map(({ handicap: { speed, ghost } }) => [speed, ghost])).toEqual([
    [2, false],
    [null, true],
    [null, false],
  ]);
});

test('in Versus a handicap stays with its person, and goes neither to a CPU nor to a guest in that seat', async () => {
  await openApp({ settings: { name: 'Ada', opponent: 'keys' } });
  const shown = () => /(\w+): Ghost piece/.exec(screen.getByRole('main').textContent)?.[1];
  await press('Versus', 'Player 2 is: Guest');
  await fill('New person', 'Noor');
  await press('Add', 'Players');
  await choose('Handicap', 'Noor');
  await choose('Ghost piece', 'On');
  await press('Done');
  expect(shown()).toMatch(/Noor$/);
  await choose('Opponent', 'CPU');
  expect(shown()).toBeUndefined();
  await choose('Opponent', 'Friend on keys');
  expect(shown()).toMatch(/Noor$/);
  await press('Player 2 is: Noor', /guest/i);
  expect([shown(), textsOf('button', 'Player 2 is: Guest').length]).toEqual([undefined, 1]);
});

test('in Versus the set-up names each CPU as the game does', async () => {
  await openApp({ settings: { opponent: 'cpu', others: ['cpu'], strength: 1 } });
  await press('Versus', 'Players');
  await choose('Handicap', 'CPU 1 B');
  await press('Done', 'Start');
  await pass(100);
  expect(
    screen.getAllByRole('img', { name: /^The well of CPU/ }).map((well) => well.getAttribute('aria-label')),
  ).toEqual(['The well of CPU 1', 'The well of CPU 1 B']);
});

test('mode B says what its height means', async () => {
  await openApp();
  await press('Solo');
  await choose('Mode', 'B');
  await press('Height 3');
  expect(screen.getByRole('main').textContent).toContain('Height 3: 8 rows of blocks');
});
