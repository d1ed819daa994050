import { expect, test } from 'vitest';
import { started } from '../event.fixture';

const matchesOn = ({ seen }) => [seen.round, ...seen.others].map(({ match }) => match);

test('a screen gets the wells of as many matches as it asks for, each of which keeps its place until it is over', () => {
  const { room, host, players } = started('knockout', 8);
  const [one, two, four] = [1, 2, 4].map((matches) => room.join('Screen', { screen: true, matches }));
  const member = room.join('Late', { matches: 4 });
  room.start(...players);
  for (const player of players) player.playTo(50);
  const rounds = (link) =>
    new Set(link.got('snapshot').flatMap(({ round, snapshot }) => (snapshot.frame === 50 ? round : [])));
  expect([one, two, four, member].map((link) => rounds(link).size)).toEqual([1, 2, 4, 0]);

  const keys = matchesOn(four);
  expect(matchesOn(two)).toEqual(keys.slice(0, 2));
  for (const player of players.filter(({ round }) => round.match === keys[0])) player.finish();
  room.pass(1000);
  expect(matchesOn(two)).toEqual(keys.slice(0, 2));
  room.pass(6000);
  expect(matchesOn(two)).toEqual(keys.slice(1, 3));
  expect(rounds(two).size).toBe(3);
  host.send({ type: 'feature', match: keys[3] });
  expect(matchesOn(two)).toEqual([keys[3], keys[1]]);
});
