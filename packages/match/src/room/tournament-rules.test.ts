import { PRESETS } from '@longbar/engine';
import { expect, test } from 'vitest';
import { gathered } from '../event.fixture';
import { announcementOf } from '../protocol/announcement';
import { giveHandicaps } from '../room.fixture';
import { QUICK } from '../stacker.fixture';

test('both players get the rules and the limit on controls with their round', () => {
  const { room, players } = gathered('winner-stays', 2, { rules: PRESETS.tournament, oneControl: true });
  room.start(...players);
  const round = { oneControl: true, players: Array(2).fill({ setup: { rules: PRESETS.tournament } }) };
  expect(players.map(({ seen }) => seen.round)).toMatchObject([round, round]);
});

test.each([false, true])('two halted games are checked and judged by score, with attacks %s', (attacks) => {
  const rules = { ...QUICK.rules, cap: { level: 0, effect: 'halt' } };
  const { room, players, host } = gathered('winner-stays', 2, { rules, attacks });
  giveHandicaps(host, players, [{ level: 0 }, { level: 5 }]);
  room.start(...players);
  for (const player of players) player.playUntil(() => false);
  room.pass(250);
  expect([room.outcome, ...room.phase.verdict.results.map(({ ending }) => ending)]).toEqual([
    'P2 by score',
    'halted',
    'halted',
  ]);
});

test('the Tournament preset is announced by its name', () => {
  const { host } = gathered('winner-stays', 1, { rules: PRESETS.tournament });
  expect(announcementOf(host.seen, 'Room')).toMatchObject({ protocol: 2, ruleset: 'tournament' });
});
