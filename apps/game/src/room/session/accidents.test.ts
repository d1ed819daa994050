import { Button } from '@longbar/engine';
import { NO_HANDICAP } from '@longbar/match';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { pass } from '../../app/services.fixture';
import { Party } from './party.fixture';

const outcomes = ({ games }) => games.map(({ outcome }) => outcome);

/** Ann leads 1-0, and the second game has just begun. */
async function inSecondGame(options) {
  const party = await Party.open({ level: 0, ...options });
  await party.start();
  party.bob.client.concede();
  await pass(200);
  await party.start();
  await pass(500);
  return party;
}

async function sleep(laptop, milliseconds) {
  laptop.asleep = true;
  await pass(milliseconds);
  laptop.wake();
  await pass(1000);
}

test.each(['ann', 'bob'])('after a reload, %s plays on in the same game and series', async (who) => {
  const party = await inSecondGame();
  const { id } = party[who].client.membership;
  const { frame } = party[who].client.game;
  await party[who].reload();
  expect([party[who].client.game.frame, party[who].client.count]).toEqual([frame, 3]);
  await pass(1600);
  expect(party[who].client).toMatchObject({
    isRunning: true,
    membership: { id, room: { round: { wins: [1, 0] }, host: 1 } },
  });
  expect(party[who].client.game.frame).toBeGreaterThan(frame);
  party[who].client.concede();
  await pass(200);
  expect(party.server.room.round.phase.verdict.reason).toBe('conceded');
  expect([party.ann.games.length, party.bob.games.length]).toEqual([2, 2]);
});

test('a guest that is killed loses one game, and not the series or its name', async () => {
  const { bob, server } = await inSecondGame();
  await bob.stop();
  await bob.comeBack();
  await pass(200);
  expect(server.room).toMatchObject({
    members: [{ name: 'Ann' }, { name: 'Bob' }],
    round: { wins: [2, 0], phase: { verdict: { detail: 'restarted', seriesOver: false } } },
  });
});

test('after the host is killed, the guest comes back by itself, and the broken game counts for nobody', async () => {
  const party = await inSecondGame();
  const { ann, bob } = party;
  await ann.stop();
  await pass(60_000);
  await ann.comeBack();
  await pass(1000);
  expect(bob.client.membership.room).toMatchObject({ matches: [{ wins: [1, 0] }], round: null, stopped: 'broken' });
  expect([outcomes(ann), outcomes(bob)]).toEqual([['won'], ['lost']]);
});

test('a host who quits loses that game on both sides, and may carry on with the series', async () => {
  const { ann, bob } = await inSecondGame();
  await ann.stop({ chosen: true });
  expect([outcomes(ann), outcomes(bob)]).toEqual([
    ['lost', 'won'],
    ['won', 'lost'],
  ]);
  await ann.comeBack();
  await pass(1000);
  expect(bob.client).toMatchObject({ outBecause: null, membership: { room: { matches: [{ wins: [1, 1] }] } } });
});

test('a host that sleeps stays in its room, and its game goes on where it was', async () => {
  const { ann, server } = await inSecondGame();
  await sleep(ann, 35_000);
  expect([ann.client.status.kind, server.room.round]).toMatchObject([
    'present',
    { phase: { kind: 'playing' }, players: [{ behind: false }, { behind: false }] },
  ]);
  expect(ann.client.game.frame).toBeLessThan(200);
});

test.each(['ann', 'bob'])(
  'when the machine of %s stands still for three seconds, no frame is played without them',
  async (who) => {
    const party = await inSecondGame({ level: 18 });
    const { frame } = party[who].client.game;
    await sleep(party[who], 3000);
    expect(party[who].client.game.frame).toBe(frame);
    await pass(1000);
    expect(party[who].client.game.frame - frame).toBeCloseTo(33, -1.3);
    const lost = party.server.room.round.players.map((player) => player.lost > 3);
    expect(lost).toEqual([who === 'ann', who === 'bob']);
  },
);

test('a guest that sleeps through its forfeit and the host’s quitting has no win, and learns of its loss when the room reopens', async () => {
  const { ann, bob } = await inSecondGame();
  bob.asleep = true;
  bob.page.links.at(-1).close();
  await pass(33_000);
  await ann.stop({ chosen: true });
  await sleep(bob, 0);
  expect([outcomes(ann), outcomes(bob)]).toEqual([
    ['won', 'won'],
    ['unknown', 'lost'],
  ]);
  await ann.comeBack();
  await pass(7000);
  expect(bob.games[0]).toMatchObject({ outcome: 'lost', reason: 'stalled' });
});

test('whoever tops out and leaves during the chase has a replay, and gets the verdict on coming back', async () => {
  const party = await Party.open();
  const { ann, bob } = party;
  ann.client.send({ type: 'handicap', member: ann.client.membership.id, handicap: { ...NO_HANDICAP, level: 0 } });
  await party.start();
  bob.session.people.all[0].input.controller.press('key', Button.down);
  await pass(15_000);
  await Promise.all([bob.session.leave(), pass(1100)]);
  expect([outcomes(bob), bob.app.replays.index.value.replays.length]).toEqual([['unknown'], 1]);
  ann.client.concede();
  await pass(200);
  await bob.comeBack();
  expect([outcomes(ann), outcomes(bob)]).toEqual([['lost'], ['won']]);
});

const ACCIDENTS = {
  start: (party) => party.start(),
  wait: (_, __, seconds) => pass(seconds * 200),
  concede: (_, { client }) => client?.concede(),
  reload: (_, who) => who.reload(),
  crashPage: (_, who) => who.reload({ crashed: true }),
  kill: (_, who) => who.stop(),
  quit: (_, who) => who.stop({ chosen: true }),
  sleep: (_, who, seconds) => sleep(who, seconds * 1000),
  shutLid: (_, who) => Object.assign(who, { asleep: true }),
  cutLink: (_, { page }) => page.links.at(-1)?.close(),
  comeBack: (_, who) => (who.client && who.client.status.kind !== 'gone') || who.comeBack(),
};
const OPPOSITE = { won: 'lost', lost: 'won', drawn: 'drawn', unknown: 'unknown' };

/** Ann's and Bob's outcome of each game that both have in their histories. */
function pairsOf({ ann, bob }) {
  return ann.games.flatMap(({ id, outcome }) =>
    bob.games.filter((game) => game.id.slice(0, -1) === id.slice(0, -1)).map((game) => [outcome, game.outcome]),
  );
}

test('through any reloads, restarts and sleeps, a game has one verdict at most, and two histories never disagree', async () => {
  const names = [...Object.keys(ACCIDENTS), 'start', 'start', 'start', 'comeBack', 'comeBack'];
  const step = fc.tuple(fc.constantFrom(...names), fc.constantFrom('ann', 'bob'), fc.constantFrom(1, 2, 8, 33));
  const seen = new Set();
  const property = fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 16 }), async (steps) => {
    const party = await Party.open({ level: 15 });
    await party.start();
    for (const [name, who, seconds] of steps) {
      party[who].wake();
      if (name !== 'shutLid' && name !== 'wait' && name !== 'concede') party.ann.wake();
      await ACCIDENTS[name](party, party[who], seconds);
      await pass(100);
      for (const [hers, his] of pairsOf(party)) {
        expect([OPPOSITE[hers], 'unknown']).toContain(hers === 'unknown' ? hers : his);
        seen.add(hers);
      }
    }
    // Once both are back in the room, it has settled every game.
    for (const laptop of [party.ann, party.bob]) laptop.wake();
    for (const laptop of [party.ann, party.bob, party.bob]) {
      await ACCIDENTS.comeBack(party, laptop);
      await pass(7000);
    }
    for (let waited = 0; waited < 60 && party.server.room.matches[0].playing; waited++) await pass(1000);
    const pairs = pairsOf(party);
    expect(pairs.map(([, his]) => his)).toEqual(pairs.map(([hers]) => OPPOSITE[hers]));

    expect([...outcomes(party.ann), ...outcomes(party.bob)]).not.toContain('unknown');

    const verdicts = new Map();
    for (const { id, round } of party.views.filter(({ round }) => round?.phase.kind === 'result')) {
      const [game, { phase }] = [`${id}-${round.id}`, round];
      expect(verdicts.get(game) ?? phase.verdict).toEqual(phase.verdict);
      verdicts.set(game, phase.verdict);
    }
    // No accident ends a series: its score is that of all the verdicts.
    const winsOf = (seat) => [...verdicts.values()].filter(({ winner }) => winner === seat).length;
    if (verdicts.size < 5 && !steps.some(([name, who]) => name === 'quit' && who === 'bob')) {
      expect(party.server.room).toMatchObject({
        matches: [{ wins: [winsOf(0), winsOf(1)] }],
        members: [{ name: 'Ann' }, { name: 'Bob' }],
      });
    }
    vi.clearAllTimers();
  });
  await fc.assert(property, { numRuns: 25, endOnFailure: true });
  expect([...seen]).toEqual(expect.arrayContaining(['won', 'lost', 'unknown']));
});
