import { bearsOut } from '@longbar/match';
import { expect, test } from 'vitest';
import { pass } from '../app/services.fixture';
import { outcomeOf } from './match-history';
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

const [ME, OPPONENT, PROJECTOR] = [1, 2, 3];

function leaving(reason: string | null, host: number, { owned = true, handedIn = false } = {}) {
  const shown = { own: { seat: 0 }, round: { players: [{ id: ME }, { id: OPPONENT }] } };
  const membership = { id: ME, shown, room: { host, owned, phase: { kind: 'playing' } } };
  const status = reason ? { kind: 'gone', cause: { reason } } : { kind: 'present' };
  return outcomeOf({ status, membership } as never, handedIn)?.outcome ?? 'nobody';
}

test('a game stands as lost until its verdict, and stays so for whoever leaves or drops out', () => {
  expect([null, 'left', 'dropped', 'expired'].map((reason) => leaving(reason, OPPONENT))).toEqual(
    Array(4).fill('lost'),
  );
});

test('a game that was handed in may have won, unless the room went with its player', () => {
  expect([OPPONENT, ME].map((host) => leaving('left', host, { handedIn: true }))).toEqual(['unknown', 'lost']);
});

test('when the room closes, only a host who was the opponent has lost', () => {
  expect([OPPONENT, PROJECTOR].map((host) => leaving('closed', host))).toEqual(['won', 'nobody']);
  expect([OPPONENT, ME].map((host) => leaving('closed', host, { owned: false }))).toEqual(['nobody', 'nobody']);
});
