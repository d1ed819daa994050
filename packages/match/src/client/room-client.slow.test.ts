import { resultOf } from '@longbar/engine';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { TestNetwork } from '../network.fixture';
import { bearsOut } from '../replay/replay';
import { QUICK } from '../stacker.fixture';

function playing(options) {
  const network = new TestNetwork(options, { key: 'k' });
  const ann = network.join('Ann', { key: 'k' });
  const bob = network.join('Bob');
  for (const { client } of [ann, bob]) client.send({ type: 'ready', ready: true });
  network.until(() => bob.client.isRunning);
  return { network, ann, bob };
}

function stall({ route }, until) {
  route.up.stalledUntil = until;
  route.down.stalledUntil = until;
}

const causeOf = ({ client }) => client.status.cause;

describe('a failed join', () => {
  test.each([
    ['nothing-listening', 'nothing-listening'],
    ['silence', 'no-answer'],
    ['dropped', 'not-longbar'],
  ])('that meets %s says %s within five seconds', (obstacle, reason) => {
    const network = Object.assign(new TestNetwork(), { obstacle });
    const bob = network.join('Bob');
    network.until(() => causeOf(bob));
    expect(causeOf(bob)).toEqual({ reason });
    expect(network.now).toBeLessThan(5000);
  });

  test('passes on the room’s refusal', () => {
    const network = new TestNetwork({}, { pin: '1' });
    const causes = [1, 2, 3].map(() => causeOf(network.join('Bob', { pin: '2' })));
    expect(causes).toEqual([{ reason: 'wrong-pin' }, { reason: 'wrong-pin' }, { reason: 'wait-for-pin', seconds: 2 }]);
  });
});

describe('in a stall', () => {
  test('the player’s own game goes on, and the silence shows on both screens within three seconds', () => {
    const { network, ann, bob } = playing();
    network.pass(2000);
    expect([ann.client.isSilent(1), bob.client.isSilent(0)]).toEqual([false, false]);
    stall(bob, network.now + 20_000);
    network.pass(2900);
    expect([ann.client.isSilent(1), bob.client.isSilent(0), bob.client.isSilent(1)]).toEqual([true, true, false]);
    network.pass(20_000);
    expect(Math.abs(bob.game.frame - ann.game.frame)).toBeLessThan(2);
    expect([ann.client.isSilent(1), bob.client.status.kind]).toEqual([false, 'present']);
  });

  test('of the player’s own machine, neither the room nor the opponent is blamed for the silence', () => {
    const { network, bob } = playing();
    const blames = () => [bob.client.isSilent(0), bob.client.isCutOff];
    bob.freeze(3000);
    bob.route.down.stalledUntil = Infinity;
    for (let passed = 0; passed < 4000; passed += 100) {
      network.pass(100);
      expect(blames()).toEqual([false, false]);
    }
    network.pass(1000);
    expect(blames()).toEqual([true, true]);
  });

  test('of over 30 seconds, the guest forfeits, and is told after ten minutes that it was dropped', () => {
    const { network, ann, bob } = playing();
    stall(bob, Infinity);
    network.until(() => ann.verdicts.size > 0);
    expect([ann.phase.verdict.winner, bob.client.status.kind]).toEqual([0, 'reconnecting']);
    network.pass(600_000);
    expect(causeOf(bob)).toEqual({ reason: 'dropped' });
  });

  test('a hidden page waits for as long as it takes', () => {
    const { network, bob } = playing();
    bob.client.setAway(true);
    stall(bob, network.now + 900_000);
    network.pass(910_000);
    expect([bob.client.status.kind, network.server.room.members[1].connected]).toEqual(['present', false]);
  });

  test('a snapshot of the last round that was held back does not show in the next', () => {
    const { network, ann, bob } = playing({ firstTo: 2 });
    const cat = network.join('Cat');
    cat.route.up.stalledUntil = network.now + 8000;
    network.pass(4000);
    bob.client.concede();
    ann.eager = true;
    bob.eager = true;
    network.until(() => cat.phase.kind === 'countdown');
    cat.route.up.stalledUntil = 0;
    network.pass(500);
    expect(cat.membership.shown.snapshots.map(({ frame }) => frame)).toEqual([0, 0]);
  });
});

test('a loser who is away until the queue has started the next game can still ask for its verdict', () => {
  const { network, ann, bob } = playing();
  const cat = network.join('Cat');
  cat.client.send({ type: 'seat', wanted: true });
  bob.route.down.stalledUntil = network.now + 10_000;
  bob.client.concede();
  network.until(() => cat.phase.kind === 'result');
  for (const { client } of [ann, cat]) client.send({ type: 'ready', ready: true });
  network.pass(15_000);
  const [[round, { winner, reason }]] = ann.verdicts;
  bob.client.on.verdicts = vi.fn();
  bob.client.send({ type: 'verdicts', rounds: [round, bob.round.id] });
  network.pass(100);
  expect(bob.client.on.verdicts.mock.calls).toMatchObject([[{ verdicts: [{ round, winner, reason }], voided: [] }]]);
  expect(bob.phase.kind).toBe('playing');
});

test('a pause stops both games until its countdown ends', () => {
  const { network, ann, bob } = playing({ pausing: true });
  const round = bob.round.id;
  bob.client.send({ type: 'pause', round });
  network.pass(100);
  const frames = [ann.game.frame, bob.game.frame];
  bob.client.send({ type: 'resume', round });
  network.pass(2900);
  expect([ann.game.frame, bob.game.frame, ann.client.isSilent(1)]).toEqual([...frames, false]);
  network.pass(300);
  expect([ann.client.isRunning, bob.client.isRunning]).toEqual([true, true]);
});

test('two concessions that cross are a draw', () => {
  const { network, ann, bob } = playing();
  for (const { client } of [ann, bob]) client.concede();
  network.pass(200);
  expect(bob.phase.verdict).toMatchObject({ winner: null, reason: 'two-forfeits' });
});

test('a game that catches up at many times its speed is not thrown out as too fast', () => {
  const { network, ann, bob } = playing({ rules: { ...QUICK.rules, height: 40 } });
  for (let burst = 0; burst < 120; burst++) {
    for (let step = 0; step < 15; step++) bob.client.step(0);
    network.frame();
  }
  network.pass(500);
  expect(bob.client.status.kind).toBe('present');
  expect(ann.membership.shown.snapshots[1].frame).toBeGreaterThan(1800);
});

describe('when the host goes mid-game', () => {
  test('the guest is told, and may play on', () => {
    const { network, ann, bob } = playing();
    ann.client.leave();
    network.pass(1000);
    expect([causeOf(ann), causeOf(bob)]).toEqual([{ reason: 'left' }, { reason: 'closed' }]);
    expect([ann.client.isRunning, bob.client.isRunning]).toEqual([false, true]);
  });

  test('without a word, the guest learns it from the closed port', () => {
    const { network, bob } = playing();
    network.obstacle = 'nothing-listening';
    bob.route.cut();
    network.pass(1000);
    expect(bob.client.status).toMatchObject({ kind: 'reconnecting', hostSeemsGone: true });
    network.pass(601_000);
    expect([causeOf(bob), bob.client.closedByHost]).toEqual([{ reason: 'closed' }, false]);
  });
});

test('a member dials again if a link is turned away, and leaves if the room talks nonsense', () => {
  const { network, bob } = playing();
  bob.route.inject('{"type":"refused","reason":"no-hello"}');
  network.pass(1000);
  expect(bob.client.status.kind).toBe('present');
  bob.route.inject('{"type":"room"}');
  network.pass(100);
  expect(causeOf(bob)).toEqual({ reason: 'garbled' });
});

test('whatever the delays, stalls and cuts, honest players are never accused and all see one true verdict', () => {
  const trouble = fc.record({
    after: fc.nat(4000),
    seat: fc.nat(1),
    way: fc.constantFrom('up', 'down'),
    kind: fc.constantFrom('delay', 'stall', 'stall', 'cut'),
    size: fc.integer({ min: 0, max: 9 }),
  });
  let attacks = 0;
  const property = fc.property(fc.array(trouble, { minLength: 4, maxLength: 8 }), (troubles) => {
    const { network, ann, bob } = playing({ attacks: true });
    const players = [ann, bob];
    bob.givesUpAt = 1200;
    for (const { after, seat, way, kind, size } of troubles) {
      network.pass(after);
      const { route } = players[seat];
      if (kind === 'cut') route.cut();
      else if (kind === 'delay') route[way].delay = () => size * 100;
      else if (players[seat].client.status.kind === 'present') route[way].stalledUntil = network.now + size * 1000;
    }
    network.until(() => players.every(({ verdicts }) => verdicts.size > 0));
    const { verdict } = ann.phase;
    expect(['survived', 'level']).toContain(verdict.reason);
    expect(bob.phase.verdict).toEqual(verdict);
    expect(verdict.results).toEqual(players.map(({ game }) => resultOf(game)));
    for (const [seat, recording] of bob.membership.shown.recordings.entries()) {
      expect(bearsOut({ recording, result: verdict.results[seat] })).toBe(true);
      attacks += recording.attacks.length;
    }
  });
  fc.assert(property, { numRuns: 20, endOnFailure: true });
  expect(attacks).toBeGreaterThan(40);
});

describe('a game that runs slower than the room’s clock', () => {
  const SLOW = { rules: { ...QUICK.rules, height: 40 } };
  const marked = (network) => network.server.room.round.players[1].behind;

  test.each([2, 4])('by %i times is marked 3 seconds behind, and forfeits once it stays 10 behind', (times) => {
    const { network, ann, bob } = playing(SLOW);
    const start = network.now;
    const behind = () => Math.round((network.now - start) / 1000 - bob.game.frame / 60.1);
    bob.slowness = times;
    network.until(() => marked(network));
    network.pass(50);
    expect([behind(), ...[ann, bob].map(({ round }) => round.players.map((player) => player.behind))]).toEqual([
      expect.toBeOneOf([3, 4]),
      [false, true],
      [false, true],
    ]);
    network.until(() => ann.verdicts.size > 0);
    expect([behind(), ann.phase.verdict]).toMatchObject([
      expect.toBeOneOf([11, 12]),
      { winner: 0, detail: 'too-slow' },
    ]);
  });

  test('cannot win mode B on frames after the opponent has finished', () => {
    const { network, ann, bob } = playing({ mode: 'B', rules: { ...SLOW.rules, goal: 8 } });
    bob.slowness = 4;
    network.until(() => ann.verdicts.size > 0);
    expect(ann.phase.verdict).toMatchObject({ winner: 0, detail: 'too-slow', results: [{ ending: 'cleared' }, {}] });
  });

  test('is never an honest one, whatever the link, the pauses and the sleeps', () => {
    const trouble = fc.tuple(
      fc.constantFrom('up', 'down'),
      fc.constantFrom('delay', 'creep', 'stall', 'cut', 'pause', 'sleep'),
      fc.nat(9),
      fc.nat(3000),
    );
    const property = fc.property(fc.array(trouble, { minLength: 4, maxLength: 7 }), (troubles) => {
      const { network, ann, bob } = playing({ ...SLOW, pausing: true });
      const seen = [];
      ann.client.subscribe(() =>
        seen.push(ann.round.players.some(({ behind }) => behind) || ann.phase.verdict?.detail),
      );
      for (const [way, kind, size, after] of troubles) {
        const start = network.now;
        if (kind === 'delay') bob.route[way].delay = () => size * 200;
        if (kind === 'creep') bob.route[way].delay = () => Math.min(size * 500, (network.now - start) / 2);
        if (kind === 'stall') bob.route[way].stalledUntil = start + size * 1000;
        if (kind === 'cut') bob.route.cut();
        if (kind === 'pause') for (const command of ['pause', 'resume']) ann.client.command(command);
        if (kind === 'sleep') bob.freeze(1100 + size * 1000);
        network.pass(after + size * 1000);
      }
      expect(seen.filter(Boolean)).toEqual([]);
    });
    fc.assert(property, { numRuns: 25, endOnFailure: true });
  });
});

describe('a machine that stands still', () => {
  const LONG = { level: 0, rules: { ...QUICK.rules, height: 40 } };
  const trailOf = (bob, ann) => (ann.game.frame - bob.game.frame) / 60;
  const lostBy = ({ round }) => round.players.map(({ lost }) => lost);

  test('has a game that stands too and goes on after a count, and everyone sees what it lost', () => {
    const { network, ann, bob } = playing(LONG);
    const { frame } = bob.game;
    const counts = new Set();
    bob.client.subscribe(() => counts.add(bob.client.count));
    bob.freeze(3500);
    network.pass(4800);
    expect(bob.game.frame).toBe(frame);
    network.pass(1000);
    expect([[...counts], bob.client.isRunning, lostBy(ann), lostBy(bob)]).toEqual([[3, 2, 1, 0], true, [0, 5], [0, 5]]);
    expect(trailOf(bob, ann)).toBeCloseTo(5, 0);
  });

  // A host's room stands still with it, and so knows of the stall only by its word.
  test('tells of it once, also if it gave up its link on waking', () => {
    const { network, ann, bob } = playing(LONG);
    bob.route.cut();
    network.until(() => bob.client.status.kind === 'reconnecting');
    bob.client.stoodStill(8500);
    network.pass(3000);
    bob.route.cut();
    network.pass(3000);
    expect([bob.client.status.kind, lostBy(ann)]).toEqual(['present', [0, 10]]);
  });

  test('may lose 30 seconds in all, and catches the rest up', () => {
    const { network, ann, bob } = playing(LONG);
    const trails = [12_000, 12_000, 12_000, 2000].map((length) => {
      bob.freeze(length);
      network.pass(length + 3000);
      return Math.floor(trailOf(bob, ann));
    });
    expect([trails, lostBy(ann), ann.phase.kind]).toEqual([[13, 26, 29, 29], [0, 30], 'playing']);
  });

  test('is not forfeited for the count that follows 29 seconds', () => {
    const { network, ann, bob } = playing(LONG);
    bob.freeze(29_000);
    network.pass(35_000);
    expect([ann.phase.kind, bob.client.isRunning]).toEqual(['playing', true]);
  });

  test('cannot be imitated for longer, nor in secret', () => {
    const { network, ann, bob } = playing(LONG);
    for (let stalls = 0; stalls < 20 && ann.phase.kind === 'playing'; stalls++) {
      bob.asleepUntil = network.now + 4000;
      network.pass(4200);
    }
    network.pass(500);
    expect([ann.phase.verdict.detail, lostBy(ann)]).toEqual(['too-slow', [0, 30]]);
    expect(trailOf(bob, ann)).toBeLessThan(46);
  });

  test('is not one whose link was slow', () => {
    const { network, ann, bob } = playing(LONG);
    bob.route.up.stalledUntil = network.now + 5000;
    network.pass(8000);
    expect(lostBy(ann)).toEqual([0, 0]);
  });
});

test('a ruling that is refused, made with no link, or lost with the link says so', () => {
  const { network, ann, bob } = playing();
  const faults = [];
  for (const { client } of [ann, bob]) client.requests.onFailedRuling = (fault) => faults.push(fault);
  const hold = { type: 'hold', match: 'all', held: true };
  for (const { client } of [ann, bob]) client.send(hold);
  network.pass(100);
  network.obstacle = 'nothing-listening';
  ann.client.send(hold);
  ann.route.cut();
  network.pass(100);
  ann.client.send(hold);
  expect(faults).toEqual(['not-host', 'lost', 'no-link']);
});

test('a reloaded page goes on with its saved game after a count, and its result is credited', () => {
  const { network, ann, bob } = playing({ attacks: true });
  network.pass(8000);
  const [formerToken, savedGame] = [bob.client.token, bob.client.shown.saved];
  bob.asleepUntil = Infinity;
  network.pass(2000);
  const again = network.join('Bob', { formerToken, reloaded: true }, { savedGame });
  expect([again.game.frame, again.client.count]).toEqual([bob.game.frame, 3]);
  network.pass(2000);
  expect(ann.round.players.map(({ lost }) => lost)).toEqual([0, expect.toBeOneOf([3, 4])]);
  network.until(() => again.verdicts.size > 0);
  expect([again.phase.verdict.reason, again.client.shown.recordings[1].attacks.length > 0]).toEqual(['survived', true]);
});
