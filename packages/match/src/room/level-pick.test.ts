import { startPlay } from '@longbar/engine';
import { expect, test } from 'vitest';
import { keyOf, started } from '../event.fixture';
import { club, sitDown, start } from './club.fixture';

const TERMS = { level: 5, firstTo: 3, plan: { levels: { min: 9, max: 15 } } };
const pick = (who, level) => who.send({ type: 'level', level });

/** Plays a game, and gives the levels that the two started on. */
function levelsOf(room, winner, loser) {
  room.settle(winner, loser);
  return winner.round.players.map(({ setup }) => setup.level);
}

test.each(['knockout', 'double-elimination', 'round-robin'])(
  'in a %s the higher seed picks the first level, and the loser of each game the next',
  (format) => {
    const { room, players } = started(format, 2, TERMS);
    const [first, second] = players;
    const play = (winner, loser) => {
      pick(first, 12);
      pick(second, 14);
      return levelsOf(room, winner, loser);
    };
    expect([play(first, second), play(first, second), play(second, first), play(second, first)].join(' ')).toBe(
      '12,12 14,14 14,14 12,12',
    );
  },
);

test('a level outside the range, or picked during a game, is ignored, and with no pick the nearest to the room’s is played', () => {
  const { room, players } = started('knockout', 2, TERMS);
  const [first, second] = players;
  pick(pick(first, 8), 16);
  room.start(first, second);
  pick(first, 12).finish();
  second.finish();
  room.pass(250);
  expect([first.round.players[0].setup.level, ...levelsOf(room, first, second)]).toEqual([9, 9, 9]);
});

test('a pick leaves the opponent ready, outlasts a restart, and holds when the host starts the match', () => {
  const { room, players, host } = started('knockout', 2, TERMS);
  players[1].send({ type: 'ready', ready: true });
  pick(host, 13);
  expect(room.state.members.map(({ ready }) => ready)).toEqual([false, true]);
  room.restart();
  for (const who of players) who.rejoin();
  host.rule({ type: 'start', match: keyOf(room, host) });
  expect(room.round.players.map(({ setup }) => setup.level)).toEqual([13, 13]);
});

test('a game that was played on another level than the picked one fails its check', () => {
  const { room, players } = started('knockout', 2, TERMS);
  const [first, second] = players;
  pick(first, 15);
  room.start(first, second);
  second.game = { round: second.round.id, play: startPlay({ ...second.round.players[1].setup, level: 9 }) };
  second.playTo(400).finish();
  first.topOut();
  room.pass(1000);
  expect(first.phase.verdict).toMatchObject({ winner: 0, reason: 'false-result' });
});

test('someone at a station picks like anyone else, and a qualifier is run on the room’s level', () => {
  const { room, laptops, host } = club('knockout', 2, [2], TERMS);
  start(host);
  const { P1, P2 } = sitDown(room, laptops);
  pick(P1, 11);
  expect(levelsOf(room, P1, P2)).toEqual([11, 11]);
  const race = started('knockout', 2, { ...TERMS, plan: { ...TERMS.plan, seeding: 'qualifier' } });
  pick(race.host, 11);
  expect(levelsOf(race.room, ...race.players)).toEqual([5, 5]);
});
