import { DEFAULT_OPTIONS, DEFAULT_PLAN, scheduleOf } from '@longbar/match';
import { expect, test } from 'vitest';
import { pass, testServices } from '../../app/services.fixture';
import { openVersus } from './versus';

const PARTY = { ...DEFAULT_OPTIONS, seed: '114104', limit: 1800, plan: { ...DEFAULT_PLAN, format: 'party', races: 2 } };
const CPU = { kind: 'cpu' };

const setupsIn = ({ client }) => client.shown.round.players.map(({ setup }) => setup);

test('a round moves the handicaps, and the person brings theirs to the next party', async () => {
  const services = testServices({ strength: 2 });
  const first = openVersus(services, PARTY, [CPU]);
  await pass(34_000);
  expect(setupsIn(first)[0]).toEqual(setupsIn(first)[1]);
  first.client.send({ type: 'ready', ready: true });
  await pass(100);
  const [idle, cpu] = setupsIn(first);
  expect([idle.level, cpu.party.factor]).toEqual([0, 1]);
  expect(Math.min(cpu.level, idle.party.factor)).toBeGreaterThan(3);
  await first.leave();

  const second = openVersus(services, PARTY, [CPU]);
  await pass(100);
  expect(setupsIn(second)[0]).toMatchObject({ level: 0, party: { factor: 10 } });
});

test('a concession from the pause menu lets the others play on', async () => {
  const { client } = openVersus(testServices(), { ...DEFAULT_OPTIONS, pausing: true }, [CPU, CPU]);
  await pass(3200);
  client.command('pause');
  await pass(100);
  client.concede();
  await pass(3200);
  expect(client.phase).toEqual({ kind: 'playing', pause: null });
});

test('skipping a race gives the ranking that waiting does, and is offered only once the person is out', async () => {
  async function rankingAfter(finish) {
    const options = { ...DEFAULT_OPTIONS, level: 9, seed: '114104', limit: 2400 };
    const session = openVersus(testServices({ strength: 2 }), options, [CPU, CPU]);
    await pass(3200);
    expect(session.maySkip).toBe(false);
    session.client.concede();
    await pass(0);
    expect([session.maySkip, session.client.membership.room.round.players[0].forfeit]).toEqual([true, 'conceded']);
    await finish(session);
    const { standings, finished, fixtures } = scheduleOf(session.client.membership.event);
    await session.leave();
    expect(finished).toBe(true);
    return [standings, fixtures[0].result.finishers.map(({ result }) => result.score)];
  }
  const skipped = await rankingAfter((session) => Promise.all([session.skip(), pass(1000)]));
  expect(skipped).toEqual(await rankingAfter(() => pass(45_000)));
});
