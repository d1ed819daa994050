import { bearsOut } from '@longbar/match';
import { expect, test } from 'vitest';
import { pass } from '../app/services.fixture';
import { twoApps } from './room.fixture';

test('a game is in the history from its start, and its verdict replaces that row and saves both recordings', async () => {
  const { ann, bob, start } = await twoApps();
  await start();
  expect(ann.rows()).toEqual(['lost against Bob: left']);
  bob.session.client.concede();
  await pass(200);
  expect([ann.rows(), bob.rows()]).toEqual([['won against Bob: conceded'], ['lost against Ann: conceded']]);
  const replay = await ann.replays.load(ann.history.value.games[0].id);
  expect([replay.winner, ...replay.players.map(bearsOut)]).toEqual([0, true, true]);
});

test('an aborted game leaves no row and no replay', async () => {
  const { ann, bob, start } = await twoApps();
  await start();
  ann.session.client.command('abort');
  await pass(200);
  expect([ann.rows(), bob.rows(), bob.replays.index.value.replays]).toEqual([[], [], []]);
});

test('whoever leaves a running game has lost it on both sides, and keeps the replay of its own game', async () => {
  const { ann, bob, start } = await twoApps();
  await start();
  await bob.session.leave();
  await pass(200);
  expect([ann.rows(), bob.rows()]).toEqual([['won against Bob: left'], ['lost against Ann: left']]);
  expect(bob.replays.index.value.replays).toMatchObject([{ players: [{ name: 'Bob' }] }]);
});
