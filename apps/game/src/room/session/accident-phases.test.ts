import { describe, expect, test } from 'vitest';
import { pass } from '../../app/services.fixture';
import { Party } from './party.fixture';

const PHASES = ['lobby', 'countdown', 'playing', 'result'];
/** Longer than a client waits before it gives up on its link. */
const NAP = 7000;

async function bobConcedes(party) {
  party.bob.client.concede();
  await pass(200);
}

/** Ann hosts and leads 1-0. On the way to a result, Bob concedes again. */
async function partyIn(phase) {
  const party = await Party.open({ level: 0 });
  await party.start();
  await bobConcedes(party);
  if (phase === 'lobby') {
    // A room that reopens has no result to show.
    await party.ann.stop();
    await party.ann.comeBack();
    await pass(1000);
    return party;
  }
  for (const { client } of [party.ann, party.bob]) client.send({ type: 'ready', ready: true });
  await pass(phase === 'countdown' ? 1000 : 3500);
  if (phase === 'result') await bobConcedes(party);
  return party;
}

function expectSeries({ ann, bob }, wins) {
  for (const { client } of [ann, bob]) {
    const { room } = client.membership;
    expect([client.status.kind, client.isRunning]).toEqual(['present', false]);
    expect(room.members).toMatchObject(['Ann', 'Bob'].map((name) => ({ name, ready: false, connected: true })));
    expect(room.matches).toMatchObject([{ players: room.members.map(({ id }) => id), wins: [wins, 0] }]);
  }
}

describe.each([
  ['host', 'ann'],
  ['guest', 'bob'],
])('a %s', (role, who) => {
  test.each(PHASES)('that is killed in the phase %s comes back to its seat and series', async (phase) => {
    const party = await partyIn(phase);
    await party[who].stop();
    await party[who].comeBack();
    await pass(4000);
    // A game that dies with the host is played again. One that dies with the guest is lost.
    if (role === 'guest' && phase === 'countdown' && party.bob.client.isRunning) await bobConcedes(party);
    expectSeries(party, phase === 'result' || (role === 'guest' && phase !== 'lobby') ? 2 : 1);
  });

  test.each(PHASES)('that is frozen in the phase %s loses nothing by it', async (phase) => {
    const party = await partyIn(phase);
    party[who].asleep = true;
    await pass(NAP);
    party[who].wake();
    await pass(4000);
    if (phase === 'countdown' || phase === 'playing') {
      expect([party.ann.client.isRunning, party.bob.client.isRunning]).toEqual([true, true]);
      await bobConcedes(party);
      expect(party.ann.games[0]).toMatchObject({ outcome: 'won', reason: 'conceded' });
    }
    expectSeries(party, phase === 'lobby' ? 1 : 2);
  });
});
