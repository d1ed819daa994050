import { Button, createGame, PRESETS } from '@longbar/engine';
import { expect, test } from 'vitest';
import { Player } from './player';

function seated() {
  const game = createGame({ rules: PRESETS.nes, region: 'pal', mode: 'A', level: 0, height: 0, seed: '114104' });
  const steps: number[] = [];
  const client = {
    state: { visit: { table: { own: { play: { game } } } } },
    isRunning: true,
    step: (buttons: number) => steps.push(buttons),
  };
  const player = new Player(client as never, { buttons: () => Button.left, wake: () => {} });
  player.advance(0);
  return { client, player, steps };
}

test('a hiccup is caught up with the buttons that are held', () => {
  const { player, steps } = seated();
  player.advance(500);
  expect(steps).toEqual(Array(25).fill(Button.left));
});

test('more than a second behind, a game catches up with none held', () => {
  const { player, steps } = seated();
  player.advance(3000);
  expect(steps).toEqual(Array(150).fill(0));
});

test('the time of a pause is not caught up', () => {
  const { client, player, steps } = seated();
  client.isRunning = false;
  player.advance(10);
  client.isRunning = true;
  player.advance(60_000);
  player.advance(60_100);
  expect(steps).toHaveLength(5);
});
