import { expect, test } from 'vitest';
import { outcomeOf } from './outcome';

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
