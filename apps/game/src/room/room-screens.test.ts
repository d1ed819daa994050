// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { choose, fill, guestOf, holdKey, openApp, pass, press, textsOf } from '../app/app.fixture';
import { SETUP } from '../app/services.fixture';

test('the friend has a name, and the records say who conceded', async () => {
  await openApp({ settings: { versus: { pausing: false } } });
  await press('Versus');
  await choose('Opponent', 'Friend on keys');
  await press('Player 2 is: Guest');
  await fill('New person', 'Noor');
  await press('Add', 'Start');
  await pass(3500);
  expect(textsOf('img', 'The well of Noor')).toHaveLength(1);
  await holdKey('KeyP');
  await press('Concede', 'Concede');
  await pass(3000);
  expect(textsOf('dialog', 'Player wins')).toEqual([expect.stringContaining('Noor conceded.')]);
  await press('Rematch');
  expect(textsOf('status')).toEqual(Array(2).fill(expect.stringMatching(/^3/)));
  await press(/Menu$/, 'Leave', 'Leave', 'Back', 'Records', 'Replays');
  expect(textsOf('button', /Noor.*Won/)).toEqual([expect.stringContaining('Won, opponent conceded')]);
});

test('a guest whose game stands still is marked, and after 30 seconds the host is told why it has won', async () => {
  const platform = await openApp({ settings: { name: 'Ada', hosting: { level: 0 } } });
  await press('Host', 'Open the room');
  const ben = await guestOf(platform);
  ben.send({ type: 'ready', ready: true });
  await press('Ready');
  await pass(3000);
  await pass(25_000);
  expect(textsOf('status')).toEqual([expect.stringContaining('No signal')]);
  await pass(6000);
  await pass(3000);
  expect(textsOf('dialog', 'Ada wins')).toEqual([expect.stringContaining('stood still')]);
});

test('the shell knows of a hosted room during a warm-up and after it', async () => {
  const platform = await openApp({ settings: { name: 'Ada' } });
  const told = () => platform.setActivities.mock.lastCall[0].toSorted();
  await press('Host', 'Open the room');
  expect(told()).toEqual(['lobby']);
  for (const name of ['Ben', 'Cleo']) {
    const guest = await guestOf(platform, name);
    setInterval(() => guest.tick(), 100);
  }
  await pass(1000);
  await press('Just watch', 'Warm up');
  await pass(4000);
  expect(told()).toEqual(['hosting', 'playing']);
  await holdKey('KeyP');
  await pass(1000);
  await press('Quit');
  expect(told()).toEqual(['hosting']);
  await press('Leave');
  expect(textsOf('dialog', 'Close the room?')).toEqual([expect.not.stringContaining('lost')]);
  await pass(1000);
  await press('Leave');
  expect(told()).toEqual([]);
});

test('the records show a game with no verdict as unfinished, and a forfeited one as lost, though their replays are gone', async () => {
  const game = { date: '2026-05-17T19:30:00.000Z', opponent: 'Ada', setup: SETUP, attacks: false, scores: [0, 0] };
  const games = [
    { ...game, id: 'a', outcome: 'unknown', reason: 'score' },
    { ...game, id: 'b', outcome: 'lost', reason: 'stalled' },
  ];
  await openApp({ files: { 'history.json': JSON.stringify({ version: 1, games }) } });
  await press('Records', 'Replays');
  expect(textsOf('button', /Ada/)).toEqual([expect.stringContaining('Unfinished'), expect.stringContaining('Lost')]);
  await press(/Lost/);
  expect(textsOf('alert')).toEqual([expect.stringContaining('no longer here')]);
});
