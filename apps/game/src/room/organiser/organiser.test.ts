// @vitest-environment happy-dom
import { DEFAULT_PLAN, keepReady, RoomClient } from '@longbar/match';
import { expect, test } from 'vitest';
import { choose, openApp, pass, press, textsOf } from '../../app/app.fixture';
import { placingsFor } from './race-correction';

/** Ada hosts and only watches. The guests are always ready. */
async function eventOf(format, names, seeding = 'hand') {
  const tournament = { firstTo: 1, plan: { ...DEFAULT_PLAN, format, seeding } };
  const platform = await openApp({ settings: { name: 'Ada', tournament } });
  await press('Host', 'Tournament', 'Open the room', 'Just watch');
  const join = (name) =>
    new RoomClient({ dial: platform.dial, address: '', now: () => performance.now(), introduction: { name } });
  const guests = names.map(join);
  await pass(100);
  await press('Start');
  return { guests, join, platform };
}

const asked = () => textsOf('dialog').at(-1);

test('a racer can be put ahead of any place, into it or last, and the others stay as they are', () => {
  expect(placingsFor([[1], [2, 3]], 3)).toEqual([
    [[3], [1], [2]],
    [[1, 3], [2]],
    [[1], [3], [2]],
    [[1], [2, 3]],
    [[1], [2], [3]],
  ]);
});

test('a latecomer, a walkover for the last two and its undoing are each previewed in full', async () => {
  const { guests, join } = await eventOf('knockout', ['Ben', 'Cy', 'Di', 'Ed']);
  join('Flo');
  await pass(100);
  await press('Organise', 'People', /Flo/, 'Add to the event');
  expect(asked()).toContain('These matches are called off: Ben vs Ed.');
  await press('Cancel', 'Done', 'Matches', /Ben vs Ed/, 'Walkover for Ed', 'OK', /Cy vs Di/, 'Walkover for Cy', 'OK');
  guests[2].leave();
  await pass(100);
  await press(/Cy beat Di/, 'Give the win to Di');
  expect(asked()).toMatch(
    /count from now on: Ed beat Di \(Walkover\)\. .*called off: Ed vs Cy\. In the table: 1st Ed \(2-0\), 2nd Di.*Ed wins the event/,
  );
  await press('OK', /Di beat Cy/, 'Undo the last ruling');
  expect(asked()).toMatch(/dropped: Ed beat Di.*The event is open again/);
});

test('racers who tie share the podium, and a correction shows the points that move', async () => {
  const { guests } = await eventOf('race', ['Ben', 'Cy', 'Di']);
  await press('Organise');
  for (const guest of guests) keepReady(guest);
  for (const guest of guests) guest.send({ type: 'ready', ready: true });
  await pass(3100);
  for (const guest of guests) guest.concede();
  await pass(500);
  await press(/Race of 3.*A shared win/);
  await choose('Racer', 'Di');
  await choose('Place', '3');
  await press('Put Di in place 3');
  expect(asked()).toContain('In the table: 3rd Di (1 pts). Ben, Cy share the win of the event.');
  await press('OK', 'Done');
  expect(textsOf('listitem')).toEqual(['BenCy1', 'Di3']);
  await press('Matches', /Race of 3/, /Cy.*Watch/);
  expect(textsOf('button', 'Next piece')).toHaveLength(1);
});

test('an event that is ended during its window has no tab for a bracket', async () => {
  await eventOf('knockout', ['Ben', 'Cy', 'Di'], 'window');
  await press('Lobby', 'Organise');
  expect(textsOf('button', 'Bracket')).not.toEqual([]);
  await press('Event', 'End the event', 'OK', 'Lobby', 'Organise');
  expect(textsOf('button', /^(Bracket|Event)$/)).toEqual(['Event']);
});
