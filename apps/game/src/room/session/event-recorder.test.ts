import { CLIENT_TICK, DEFAULT_OPTIONS, emptyEvent, LIMITS } from '@longbar/match';
import { expect, test, vi } from 'vitest';
import { EventRecorder } from './event-recorder';

test('a backlog of replays is fetched whole and well within the limit on messages, however often the room changes', () => {
  const rounds = Array.from({ length: 300 }, (_, index) => index + 1);
  const duels = rounds.map((round) => ({ key: 'seats-1', players: [1, 2], wins: [1, 0], winner: 1, rounds: [round] }));
  const entrants = [1, 2].map((id) => ({ id, name: `P${id}` }));
  const client = {
    status: { kind: 'present' },
    membership: { id: 1, room: { id: 'room', host: 1 }, event: { ...emptyEvent(0, DEFAULT_OPTIONS), entrants, duels } },
    on: {},
    subscribe: vi.fn(),
    send: vi.fn(),
  };
  const recorder = new EventRecorder({ events: { value: { events: [] } } }, client);
  const passSecond = () => {
    for (let guest = 0; guest < 31; guest++) client.subscribe.mock.calls[0][0]();
    for (let time = 0; time < 1000; time += CLIENT_TICK) recorder.tick();
  };
  passSecond();
  expect(client.send.mock.calls.length).toBeLessThan(LIMITS.messagesPerSecond / 4);
  for (let second = 0; second < 10; second++) passSecond();
  expect(client.send.mock.calls.map(([{ round }]) => round).sort((a, b) => a - b)).toEqual(rounds);
});
