import { advance, nextSeed, PRESETS, replayed } from '@longbar/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playing, seated } from '../room.fixture';
import { QUICK } from '../stacker.fixture';
import { isUneventful, runRound } from './round';

const READY = { type: 'ready', ready: true };
const setups = (room) => room.round.players.map(({ setup }) => setup);

function seedsOf(games, options) {
  const { room, ann, bob } = seated(options);
  return Array.from({ length: games }, () => {
    room.settle(ann, bob);
    expect(setups(room)[0]).toEqual(setups(room)[1]);
    return setups(room)[0].seed;
  });
}

describe('the start', () => {
  test('is one countdown, once both players are ready', () => {
    const { room, ann, bob } = seated();
    room.start(ann, room.join('Cat'));
    expect(room.phase.kind).toBe('lobby');
    room.start(bob);
    const phases = ann
      .got('room')
      .slice(-4)
      .map(
        ({
          room: {
            round: { phase },
          },
        }) => phase.count ?? phase.kind,
      );
    expect(phases).toEqual([3, 2, 1, 'playing']);
  });

  test('has a typed seed first, which fixes those that follow, in each series', () => {
    expect(seedsOf(3, { seed: 'C0FFEE', firstTo: 2 })).toEqual(['C0FFEE', nextSeed('C0FFEE'), 'C0FFEE']);
  });

  test('has the next seed after an abort, whose pieces have been seen', () => {
    const { room, ann, bob } = playing({ seed: 'C0FFEE' });
    ann.say('abort');
    room.start(ann, bob);
    expect(setups(room)[0].seed).toBe(nextSeed('C0FFEE'));
  });

  test('otherwise has a new seed for each game', () => {
    expect(new Set(seedsOf(4, { seed: null, firstTo: 2 })).size).toBe(4);
  });

  test('gives each person their own start, with a height in mode B alone', () => {
    const handicaps = [
      { level: 18, height: 5 },
      { level: 5, height: 1 },
    ];
    expect(setups(playing({ mode: 'B', handicaps }).room)).toMatchObject(handicaps);
    expect(setups(playing({ handicaps }).room)).toMatchObject([
      { level: 18, height: 0 },
      { level: 5, height: 0 },
    ]);
  });
});

describe('the options', () => {
  const options = { ...QUICK, level: 19 };

  test('are the host’s to change, between games', () => {
    const { room, ann, bob } = seated();
    bob.send({ type: 'options', options }).send({ type: 'pin', pin: '1' }).send({ type: 'browsers', allowed: false });
    room.start(ann, bob);
    ann.send({ type: 'options', options });
    expect(room.state).toMatchObject({ options: QUICK, locked: false, browsers: true });
  });

  test.each([
    { type: 'options', options },
    { type: 'pin', pin: '1' },
  ])('clear readiness on a change of $type', (change) => {
    const { ann, bob } = seated();
    bob.send(READY);
    ann.send({ type: 'options', options: QUICK });
    expect(bob.seen.members[1].ready).toBe(true);
    ann.send(change);
    expect(bob.seen.members[1].ready).toBe(false);
  });

  test('are not agreed to by a "ready" that crossed the change', () => {
    const { room, ann, bob } = seated();
    ann.send({ type: 'options', options }).send({ ...READY, options: QUICK });
    bob.send({ ...READY, options: QUICK });
    expect(room.state.members.map(({ ready }) => ready)).toEqual([true, false]);
  });

  test('cannot shorten a series to a length that someone has reached, so turning it down and back keeps the score', () => {
    const { room, ann, bob } = seated({ firstTo: 3 });
    room.settle(ann, bob);
    const lengths = [1, 3].map(
      (firstTo) => ann.send({ type: 'options', options: { ...QUICK, firstTo } }).seen.options.firstTo,
    );
    expect([lengths, room.match.wins]).toEqual([
      [2, 3],
      [1, 0],
    ]);
  });
});

describe('the verdict', () => {
  test('follows a chase-down, waits for both recordings, and is the same for everyone', () => {
    const { room, ann, bob } = playing();
    const cat = room.join('Cat');
    const target = ann.playTo(400).topOut().play.game.score;
    bob.playTo(100);
    expect(room.outcome).toBe('still playing');
    bob.playUntil((game) => game.score > target);
    room.pass(1000);
    expect(room.outcome).toBe('still checking');
    bob.finish();
    room.pass(250);
    expect(room.outcome).toBe('Bob by score');
    for (const member of [ann, bob, cat]) expect(member.phase).toEqual(room.phase);
    const scores = cat.got('recording').map(({ recording }) => replayed(recording).game.score);
    expect(scores).toEqual(room.phase.verdict.results.map(({ score }) => score));
  });

  test('in mode B goes to the earlier frame, not the earlier message, and adds the winner’s own bonus', () => {
    const handicaps = [
      { level: 0, height: 0 },
      { level: 3, height: 0 },
    ];
    const { room, ann, bob } = playing({ mode: 'B', rules: { ...QUICK.rules, goal: 2 }, handicaps });
    for (let frame = 0; frame < 40; frame++) advance(ann.play, 0);
    ann.playTo(Infinity);
    room.pass(1000);
    expect(room.outcome).toBe('still playing');
    bob.playTo(Infinity);
    room.pass(250);
    expect([room.outcome, room.phase.verdict.bonus]).toEqual(['Bob by goal', 4000]);
    expect(room.phase.verdict.results).toMatchObject([{ ending: 'cleared' }, { score: bob.play.game.score }]);
  });

  test('of two equal games is a draw, which counts for nobody', () => {
    const { room, ann, bob } = playing();
    ann.topOut();
    bob.topOut();
    room.pass(250);
    expect(room.outcome).toBe('draw by level');
    expect(room).toMatchObject({ match: { wins: [0, 0] }, standings: [], phase: { verdict: { seriesOver: false } } });
  });

  test('is a draw when two concessions cross', () => {
    const { room, ann, bob } = playing();
    for (const player of [ann, bob]) player.finish({ conceded: true });
    room.pass(250);
    expect(room.outcome).toBe('draw by two-forfeits');
  });

  test('is still given against a leader who leaves', () => {
    const { room, ann, bob } = playing({ firstTo: 3 });
    bob.playTo(400).send({ type: 'leave' });
    ann.finish();
    room.pass(250);
    expect([room.outcome, room.phase.verdict.seriesOver]).toEqual(['Ann by left', true]);
  });

  test('can go to someone who left after handing in a finished game', () => {
    const { room, ann, bob } = playing();
    bob.playTo(400).topOut().send({ type: 'leave' });
    ann.topOut();
    room.pass(250);
    expect([room.outcome, room.standings[0].name]).toEqual(['Bob by score', 'Bob']);
  });

  test('goes against a game that stands still for 30 seconds, though its snapshots keep coming', () => {
    const { room, ann, bob } = playing({ rules: PRESETS.nes });
    for (let second = 1; second <= 30; second++) {
      expect(room.outcome).toBe('still playing');
      ann.playTo(60 * second);
      bob.show();
      room.pass(1000);
    }
    ann.finish();
    room.pass(250);
    expect(room.outcome).toBe('Ann by stalled');
  });

  test('is a draw when both games stand still, though one’s last snapshot came a moment later', () => {
    const { room, ann, bob } = playing();
    ann.playTo(10);
    room.pass(400);
    bob.playTo(10);
    room.pass(29_600);
    bob.finish();
    room.pass(250);
    expect(room.outcome).toBe('draw by two-forfeits');
  });

  test('cannot be put off by playing on and never handing in', () => {
    const { room, ann, bob } = playing();
    bob.playTo(300);
    ann.topOut();
    for (let second = 1; second <= 30; second++) bob.playTo(300 + second).room.pass(1000);
    expect(room.outcome).toBe('Ann by stalled');
  });
});

test('the host alone can abort a game, which counts for nobody and keeps the series', () => {
  const { room, ann, bob } = seated({ firstTo: 2 });
  room.settle(bob, ann);
  room.start(ann, bob);
  bob.say('abort');
  expect(room.outcome).toBe('still playing');
  ann.say('abort');
  expect(room.state).toMatchObject({ matches: [{ wins: [0, 1] }], round: null, stopped: 'aborted' });
});

test('a message about an earlier round does not touch this one', () => {
  const { room, ann, bob } = playing({ pausing: true });
  const { id: round } = room.round;
  ann.playTo(50);
  const [{ snapshot }] = bob.got('snapshot');
  ann.say('abort');
  room.start(ann, bob);
  const before = [room.state, bob.got('snapshot')];
  for (const type of ['snapshot', 'finish', 'pause', 'abort']) {
    ann.send({ type, round, snapshot, recording: { inputs: '', attacks: [] } });
  }
  expect([room.state, bob.got('snapshot')]).toEqual(before);
});

test('nobody can speak for another seat', () => {
  const { room, ann, bob } = playing();
  room.join('Cat').show({ frame: 5 }).finish();
  bob.playTo(7).say('snapshot', { player: 0, snapshot: ann.got('snapshot')[0].snapshot });
  expect(ann.got('snapshot').map(({ player, snapshot }) => [player, snapshot.frame])).toEqual([
    [1, 7],
    [1, 7],
  ]);
  expect(room.outcome).toBe('still playing');
});

test('a round that is skipped as uneventful would not have changed', () => {
  const { state } = playing().room.server;
  const now = 100_000;
  const mostly = (usual, ...others) =>
    fc.oneof({ arbitrary: fc.constant(usual), weight: 25 }, { arbitrary: fc.constantFrom(...others), weight: 1 });
  const player = fc.record({
    recording: mostly('awaited', 'checking', 'checked'),
    forfeit: mostly(null, 'conceded'),
    behind: mostly(false, true),
    stood: mostly(0, 2000),
    lost: mostly(0, 2),
  });
  const game = fc.record({
    snapshot: fc.record({
      frame: fc.nat(999),
      score: fc.nat(999),
      lines: fc.nat(9),
      ending: mostly(null, 'topout', 'cleared'),
    }),
    movedAt: mostly(now, now - 1499, now - 40_000),
    behind: mostly(0, 2999, 3000),
    tooSlowSince: mostly(null, now - 2000),
    lost: mostly(0, 1499, 1500),
  });
  const paused = { by: 0, eitherMayResume: false, interrupted: false, count: 1 };
  const phase = mostly(
    { kind: 'playing', pause: null },
    { kind: 'playing', pause: paused },
    { kind: 'countdown', count: 1 },
  );
  let skipped = 0;
  fc.assert(
    fc.property(fc.tuple(player, player), fc.tuple(game, game), phase, fc.boolean(), (players, games, phase, race) => {
      const [first] = state.live.rounds;
      const round = {
        ...first,
        phase,
        race,
        players: first.players.map((each, seat) => ({ ...each, ...players[seat] })),
      };
      const draft = { ...state, now, games: new Map([[round.id, games]]), outputs: [] };
      if (!isUneventful(draft, round)) return;
      skipped += 1;
      const run = structuredClone(round);
      expect([runRound(draft, run), run, draft.outputs]).toEqual([false, round, []]);
    }),
    { numRuns: 1000 },
  );
  expect(skipped).toBeGreaterThan(200);
});
