import i18next from 'i18next';
import { expect, test } from 'vitest';
import { started } from '../../../../packages/match/src/event.fixture';
import '../app/services.fixture';
import { linesOf } from './standings';

test('a table marks the figure of someone who missed the cut as one of the qualifier', () => {
  const { room, players } = started('knockout', 3, { plan: { seeding: 'window' } });
  const event = { ...room.event, windowPhase: 'closed', qualified: players.slice(0, 2).map(({ id }) => id) };
  const standings = players.map(({ id }) => ({ id, wins: 0, losses: 0 }));
  expect(linesOf(i18next.t, event, standings).map(({ note }) => note)).toEqual(['', '', '(Qualifier)']);
});
