import { bearsOut } from '@longbar/match';
import { expect, test } from 'vitest';
import { pass } from '../../app/services.fixture';
import { outcomeOf } from './match-history';
import { twoApps } from './room.fixture';

test('a game is in the history as unfinished from its start, and its verdict replaces that row and saves both recordings', async () => {
  const { ann, bob, start } = await twoApps();
  await start();
  expect(ann.rows()).toEqual(['unknown against Bob: left']);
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

test('whoever leaves a running game has lost it on both sides, and has its replay', async () => {
  const { ann, bob, start } = await twoApps();
  await start();
  await Promise.all([bob.session.leave(), pass(200)]);
  expect([ann.rows(), bob.rows()]).toEqual([['won against Bob: left'], ['lost against Ann: left']]);
  expect(bob.replays.index.value.replays).toMatchObject([{ players: [{ name: 'Ann' }, { name: 'Bob' }] }]);
});

const [ME, OPPONENT, PROJECTOR] = [1, 2, 3];

function leaving(reason, owner, closedByHost = false) {
  const round = { players: [{ id: ME }, { id: OPPONENT }], phase: { kind: 'playing' } };
  const membership = { id: ME, room: { owner, round } };
  const status = reason ? { kind: 'gone', cause: { reason } } : { kind: 'present' };
  return outcomeOf({ status, membership, closedByHost })?.outcome ?? 'nobody';
}

test('a game with no verdict is unfinished, however the player went', () => {
  const reasons = [null, 'left', 'dropped', 'expired', 'closed'];
  expect(reasons.map((reason) => leaving(reason, OPPONENT))).toEqual(Array(5).fill('unknown'));
});

test('when the room says that it closes, only an owner who was the opponent has lost', () => {
  expect([OPPONENT, PROJECTOR, null].map((owner) => leaving('closed', owner, true))).toEqual([
    'won',
    'unknown',
    'unknown',
  ]);
});
