import { advance, endingOf, recordingOf, snapshotOf, startPlay } from '@longbar/engine';
import { describe, expect, test } from 'vitest';
import { playing } from '../room.fixture';
import { QUICK, stacker } from '../stacker.fixture';
import { check } from './check';

describe('a result', () => {
  test.each([
    ['a higher score', { snapshot: { score: 99_999 } }],
    ['more lines', { snapshot: { lines: 99 } }],
    ['a later frame', { snapshot: { frame: 9999 } }],
    ['an ending that never came', { snapshot: { ending: 'cleared' } }],
    ['less than it showed before', { snapshot: { frame: 1 } }],
    [
      'a score that a correction sets',
      { snapshot: { score: 99_999 }, recording: { corrections: [{ frame: 0, score: 99_999 }] } },
    ],
    ['no inputs', { recording: { inputs: '' } }],
    ['unreadable inputs', { recording: { inputs: 'win' } }],
    ['endless inputs', { recording: { inputs: '9007199254740991.' } }],
  ])('with %s loses', (_, forgery) => {
    const { room, ann, bob } = playing();
    bob.playTo(300);
    ann.topOut();
    bob.finish(forgery);
    room.pass(1000);
    expect(room.outcome).toBe('Ann by false-result');
    expect(ann.got('recording').map(({ player }) => player)).toEqual([0]);
  });

  test('is played with the room’s seed, not with one that the player names', () => {
    const { room, ann, bob } = playing();
    const setup = { ...bob.play.game.setup, seed: 'ABCDEF' };
    bob.game.play = startPlay(setup);
    bob.playTo(600);
    ann.topOut();
    bob.finish({ recording: { setup } });
    room.pass(1000);
    expect(room.outcome).toBe('Ann by false-result');
  });

  test('that was forged to stop the other’s game loses, though the other had fewer points', () => {
    const { room, ann, bob } = playing({ mode: 'B' });
    ann.playTo(20);
    bob.playTo(10).show({ ending: 'cleared' });
    ann.finish();
    bob.finish({ snapshot: { ending: 'cleared' } });
    room.pass(250);
    expect(room.outcome).toBe('Ann by false-result');
  });

  test('is passed on without what was hidden after the game’s end', () => {
    const { room, ann, bob } = playing();
    while (!endingOf(bob.play.game)) advance(bob.play, stacker(bob.play.game, 0));
    const honest = recordingOf(bob.play);
    bob.finish({ recording: { inputs: `${honest.inputs} 1. junk` } });
    ann.playTo(600).finish();
    room.pass(250);
    expect(ann.got('recording')[1].recording).toEqual(honest);
  });
});

describe('attack rows', () => {
  /** Bob has played 50 frames when Ann sends her first rows. */
  function attacked() {
    const { room, ann, bob } = playing({ attacks: true });
    bob.playTo(50);
    const rows = ann.playUntil((game) => game.sent > 0).play.game.sent;
    const showFrames = (count) => {
      for (let shown = 0; shown < count; shown++) bob.playTo(bob.play.game.frame + 1).room.pass(16);
    };
    const outcome = (forgery) => {
      ann.finish();
      bob.finish(forgery);
      room.pass(250);
      return room.outcome;
    };
    return { room, bob, rows, showFrames, outcome };
  }
  // Ann concedes in each of these, so Bob wins unless he forfeits too.
  const HONEST = 'Bob by conceded';
  const CAUGHT = 'draw by two-forfeits';

  test('may arrive late', () => {
    const { bob, rows, showFrames, outcome } = attacked();
    showFrames(100);
    bob.takeRows(rows);
    showFrames(100);
    expect(outcome()).toBe(HONEST);
  });

  test('may still be on their way at the end', () => {
    const { showFrames, outcome } = attacked();
    showFrames(100);
    expect(outcome()).toBe(HONEST);
  });

  test('may arrive after a dropped link is back, however far the game has gone', () => {
    const { bob, rows, showFrames, outcome } = attacked();
    showFrames(100);
    bob.drop();
    bob.playTo(500).rejoin();
    expect(bob.got('snapshot').findLast(({ player }) => player === 0).snapshot.sent).toBe(rows);
    showFrames(30);
    bob.takeRows(rows);
    expect(outcome()).toBe(HONEST);
  });

  test('may not be ignored', () => {
    const { showFrames, outcome } = attacked();
    showFrames(130);
    expect(outcome()).toBe(CAUGHT);
  });

  test('may not be put off', () => {
    const { bob, rows, showFrames, outcome } = attacked();
    showFrames(130);
    bob.takeRows(rows);
    expect(outcome()).toBe(CAUGHT);
  });

  test('may not be taken before they were sent, or in another number', () => {
    for (const [frame, extra] of [
      [49, 0],
      [50, 1],
    ]) {
      const { rows, outcome } = attacked();
      expect(outcome({ recording: { attacks: [{ frame, rows: rows + extra }] } })).toBe(CAUGHT);
    }
  });

  test('that were never earned lose the game that they won', () => {
    const { room, ann, bob } = playing({ attacks: true });
    bob.playTo(10).show({ sent: 40 });
    ann.takeRows(40).topOut();
    bob.playTo(300).finish({ snapshot: { sent: 40 } });
    room.pass(250);
    expect(room.outcome).toBe('Ann by false-attacks');
  });

  test('that were shown before they were earned lose too', () => {
    const { room, ann, bob } = playing({ attacks: true });
    bob.playTo(10).show({ sent: 1 });
    ann.takeRows(1).topOut();
    bob.playUntil((game) => game.sent > 0 && game.frame > ann.play.game.frame).finish();
    room.pass(250);
    expect(room.outcome).toBe('Ann by false-attacks');
  });

  test('may not be taken with attacks off', () => {
    const { room, ann, bob } = playing();
    ann.topOut();
    bob.takeRows(1).playTo(600).finish();
    room.pass(250);
    expect(room.outcome).toBe('Ann by false-attacks');
  });
});

test('a long recording is checked in slices, so that relaying can go on between them', () => {
  const play = startPlay({ ...QUICK, rules: { ...QUICK.rules, height: 40 } });
  while (!endingOf(play.game)) advance(play, 0);
  const claim = { recording: recordingOf(play), snapshot: snapshotOf(play), received: [], sent: [] };
  expect([...check(claim)].length).toBeGreaterThanOrEqual(Math.max(2, Math.floor(play.game.frame / 4000)));
});
