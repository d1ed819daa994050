import { CLIENT_TICK, DEFAULT_OPTIONS, DEFAULT_PLAN, emptyEvent, LIMITS, scheduleOf } from '@longbar/match';
import { expect, test, vi } from 'vitest';
import { pass, testServices } from '../../app/services.fixture';
import { EventRecorder } from './event-recorder';
import { twoApps } from './room.fixture';
import { openVersus } from './versus';

const recorded = ({ events }) =>
  events.value.events.map(({ event }) => [event.plan.format, ...scheduleOf(event).winners.map(({ name }) => name)]);

test('a backlog of replays is fetched once, latest first and well within the limit on messages, however often the room changes', () => {
  const rounds = Array.from({ length: 300 }, (_, index) => index + 1);
  const duels = rounds.map((round) => ({
    key: `match-${round}`,
    players: [1, 2],
    wins: [1, 0],
    winner: 1,
    rounds: [round],
  }));
  const entrants = [1, 2].map((id) => ({ id, name: `P${id}` }));
  const client = {
    status: { kind: 'present' },
    membership: { id: 1, room: { id: 'room', host: 1 }, event: { ...emptyEvent(0, DEFAULT_OPTIONS), entrants, duels } },
    subscribe: vi.fn(),
    fetchReplay: vi.fn(async () => null),
  };
  const recorder = new EventRecorder(testServices(), client);
  const passSecond = () => {
    for (let guest = 0; guest < 31; guest++) client.subscribe.mock.calls[0][0]();
    for (let time = 0; time < 1000; time += CLIENT_TICK) recorder.tick();
  };
  passSecond();
  expect(client.fetchReplay.mock.calls.length).toBeLessThan(LIMITS.messagesPerSecond / 4);
  for (let second = 0; second < 10; second++) passSecond();
  // The list of replays would keep no more of winner stays.
  expect(client.fetchReplay.mock.calls.map(([{ round }]) => round).sort((a, b) => a - b)).toEqual(rounds.slice(-200));
});

test('a table of winner stays goes to the records with a change of format, and a correction keeps an event there', async () => {
  const { ann, bob, start, server } = await twoApps();
  const rule = (ruling) => ann.session.client.send(ruling) ?? pass(200);
  const bobConcedes = () => start().then(() => bob.session.client.concede() ?? pass(200));
  await bobConcedes();
  expect(recorded(ann)).toEqual([]);
  await rule({ type: 'options', options: { ...server.room.options, plan: { ...DEFAULT_PLAN, format: 'knockout' } } });
  await rule({ type: 'event', action: 'start' });
  await bobConcedes();
  for (const app of [ann, bob])
    expect(recorded(app)).toEqual([
      ['knockout', 'Ann'],
      ['winner-stays', 'Ann'],
    ]);
  await rule({ type: 'result', match: 'knockout-2-1', places: null });
  expect(recorded(bob)).toEqual([['knockout'], ['winner-stays', 'Ann']]);
  await rule({ type: 'undo', match: 'nowhere' });
  expect(ann.told()).toEqual([expect.stringContaining('That was not done')]);
});

test('a Versus race keeps every racer’s replay, and goes to the records', async () => {
  const app = testServices({ strength: 1 });
  const session = openVersus(app, { ...DEFAULT_OPTIONS, level: 29 }, [{ kind: 'cpu' }, { kind: 'cpu' }]);
  await pass(40_000);
  await Promise.all([session.leave(), pass(1100)]);
  expect(app.replays.index.value.replays.map(({ id, kept }) => [id.split('-').at(-1), kept]).sort()).toEqual(
    [1, 2, 3].map((id) => [`racer${id}`, false]),
  );
  expect(recorded(app)).toEqual([expect.arrayContaining(['race'])]);
});
