import { Button } from '@longbar/engine';
import { expect, test } from 'vitest';
import { DEFAULT_OPTIONS, setupFor } from '../model/options';
import { forSeats } from '../model/seat';
import { ClientRound } from './client-round';

test('a snapshot goes out on each frame that moves something, and on every sixth', () => {
  const players = forSeats((seat) => ({ id: seat + 1, name: 'Ann', setup: setupFor(DEFAULT_OPTIONS, '114104') }));
  const frames: number[] = [];
  const round = new ClientRound({ id: 3, players, attacks: false }, 1, (message) => {
    if (message.type === 'snapshot') frames.push(message.snapshot.frame);
  });
  for (let frame = 1; frame <= 13; frame++) round.step(frame === 8 ? Button.left : 0);
  expect(frames).toEqual([6, 8, 12]);
});
