import { expect, test } from 'vitest';
import { playing } from '../room.fixture';

test('there is no pausing unless the host allows it', () => {
  const { room, ann } = playing();
  ann.say('pause');
  expect(room.phase.pause).toBeNull();
});

test('a pause says who asked, and ends on a countdown', () => {
  const { room, ann, bob } = playing({ pausing: true });
  bob.say('pause');
  expect(ann.seen.round).toMatchObject({
    phase: { pause: { by: 1, count: null } },
    players: [{ pausesLeft: 2 }, { pausesLeft: 1 }],
  });
  bob.say('resume');
  room.pass(3000);
  const counts = ann
    .got('room')
    .slice(-4)
    .map((message) => message.room.round.phase.pause?.count);
  expect(counts).toEqual([3, 2, 1, undefined]);
});

test('the other player may resume after 30 seconds, and a spectator never', () => {
  const { room, ann, bob } = playing({ pausing: true });
  const cat = room.join('Cat');
  bob.say('pause');
  room.pass(29_999);
  ann.say('resume');
  room.pass(1);
  cat.say('resume');
  expect(room.phase.pause).toEqual({ by: 1, eitherMayResume: true, interrupted: false, count: null });
  ann.say('resume');
  expect(room.phase.pause.count).toBe(3);
});

test('each player has two a game', () => {
  const { room, bob } = playing({ pausing: true });
  const granted = [1, 2, 3].map(() => {
    const { pause } = bob.say('pause').phase;
    bob.say('resume');
    room.pass(3000);
    return pause !== null;
  });
  expect(granted).toEqual([true, true, false]);
});

test('a player who has topped out cannot pause the chase', () => {
  const { room, ann } = playing({ pausing: true });
  ann.playTo(600).topOut().say('pause');
  expect(room.phase).toMatchObject({ kind: 'playing', pause: null });
});

test('only unpaused seconds count towards standing still', () => {
  const { room, ann, bob } = playing({ pausing: true });
  room.pass(20_000);
  bob.say('pause');
  room.pass(120_000);
  bob.say('resume');
  room.pass(3000 + 9000);
  expect(ann.playTo(5).phase.kind).toBe('playing');
  room.pass(1000);
  ann.finish();
  room.pass(250);
  expect(room.outcome).toBe('Ann by stalled');
});

test('an interruption pauses a room on one machine, even in the count after a pause, and no other room', () => {
  const [lan, local] = [false, true].map((local) => playing({ local }));
  for (const { ann } of [lan, local]) ann.say('interrupt').say('resume').say('interrupt');
  local.room.pass(5000);
  expect([lan.room.phase.pause, local.room.phase.pause]).toMatchObject([null, { interrupted: true, count: null }]);
});
