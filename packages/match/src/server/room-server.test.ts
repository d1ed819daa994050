import { createBot } from '@longbar/bot';
import { advance, Button, endingOf, PRESETS } from '@longbar/engine';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../model/limits';
import { PROTOCOL } from '../protocol/version';
import { playing, seated, TestRoom } from '../room.fixture';

describe('a link is refused', () => {
  test.each([-1, 1])(
    'with the room’s protocol if its own differs by %i, whatever else its hello holds',
    (difference) => {
      const { room, ann, bob } = seated();
      const visitor = room.connect().send({ type: 'hello', protocol: PROTOCOL + difference, name: { new: 'form' } });
      expect([visitor.inbox, visitor.line.open]).toEqual([
        [{ type: 'refused', reason: 'version', protocol: 2 }],
        false,
      ]);
      expect([ann, bob].map((member) => member.got('outdated').length)).toEqual([difference < 0 ? 1 : 0, 0]);
    },
  );

  test('after five seconds with no hello', () => {
    const room = new TestRoom();
    const visitor = room.connect();
    room.pass(4999);
    expect(visitor.line.open).toBe(true);
    room.pass(1);
    expect([visitor.refusal, visitor.line.open]).toEqual(['no-hello', false]);
  });

  test('for speaking before its hello, a second hello, or an unknown message', () => {
    const room = new TestRoom();
    expect(room.connect().send({ type: 'ready', ready: true }).refusal).toBe('malformed');
    expect(room.join('Ann').hello().refusal).toBe('malformed');
    expect(room.join('Bob').send({ type: 'win' }).refusal).toBe('malformed');
    expect(room.state.members).toEqual([]);
  });

  test('past 240 messages a second, and the game goes on', () => {
    const { room } = playing();
    const cat = room.join('Cat');
    for (let second = 0; second < 3; second++) {
      room.now += 1000;
      for (let count = 0; count < 240; count++) cat.acknowledge();
    }
    expect(cat.refusal).toBeUndefined();
    for (let count = 0; count < 241; count++) cat.acknowledge();
    expect([cat.refusal, room.outcome]).toEqual(['too-fast', 'still playing']);
  });

  test('never for the burst that follows a stall', () => {
    const { room, bob } = playing();
    bob.deaf = true;
    room.pass(20_000);
    for (let frame = 1; frame <= 1200; frame++) bob.show({ frame });
    expect(bob.refusal).toBeUndefined();
  });

  test('as the 65th member, though screens do not count', () => {
    const { room } = playing();
    room.join('Screen', { screen: true });
    const spectators = Array.from({ length: 63 }, () => room.join('Fan'));
    expect(spectators.map(({ refusal }) => refusal)).toEqual([...Array(62).fill(undefined), 'full']);
  });

  test('past 96 connections, the longest silent first, so that a player can still come back', () => {
    const { room, bob } = playing();
    bob.drop();
    const idle = Array.from({ length: 95 }, () => room.connect());
    expect(idle.filter(({ refusal }) => refusal)).toEqual([]);
    bob.rejoin();
    expect(idle.map(({ refusal }) => refusal)).toEqual(['full', ...Array(94).fill(undefined)]);
    expect(bob.got('welcome')).toHaveLength(2);
  });

  test('when the room closes, hello or no hello', () => {
    const { room, ann } = seated();
    const silent = room.connect();
    room.server.close();
    expect([ann.refusal, silent.refusal, room.join('Late').refusal]).toEqual(['closed', 'closed', 'closed']);
  });
});

test('a slow reader gets 30 snapshots and then the newest of each seat, and slows nobody else', () => {
  const { room, ann, bob } = playing();
  const slow = room.join('Slow');
  const quick = room.join('Quick');
  slow.deaf = true;
  for (let frame = 1; frame <= 200; frame++) {
    ann.show({ frame });
    bob.show({ frame });
    room.pass(16);
  }
  expect(quick.got('snapshot')).toHaveLength(2 + 400);
  expect(slow.got('snapshot')).toHaveLength(30);
  slow.acknowledge();
  expect(
    slow
      .got('snapshot')
      .slice(30)
      .map(({ snapshot }) => snapshot.frame),
  ).toEqual([200, 200]);
});

test('acknowledging snapshots that were never sent does not widen the window', () => {
  const { room, ann } = playing();
  const greedy = room.join('Greedy').send({ type: 'ack', received: 1e9 });
  for (let frame = 1; frame <= 100; frame++) ann.show({ frame });
  expect(greedy.got('snapshot')).toHaveLength(2 + 30);
});

test('a member who is silent on an open link for 30 seconds loses the link, and is away', () => {
  const { room, bob } = seated();
  bob.deaf = true;
  room.pass(30_000);
  expect([bob.line.open, room.state.members[1].connected]).toEqual([false, false]);
});

test('only a player’s finish may be over 1 MiB, and that counts bytes', () => {
  const { room, ann, bob } = playing();
  const padding = 'é'.repeat(LIMITS.messageBytes / 2);
  bob.finish({ recording: { padding } });
  const others = [room.join('Cat').finish({ recording: { padding } }), ann.send({ type: 'ack', received: 0, padding })];
  expect([bob, ...others].map(({ refusal }) => refusal)).toEqual([undefined, 'too-large', 'too-large']);
});

test('three hours at 30 taps a second are credited, and everyone is sent that recording', () => {
  const rules = { ...PRESETS.nes, levelUp: 'never' };
  const { room, ann, bob } = playing({ rules });
  const cat = room.join('Cat');
  const bot = createBot(4);
  const { play } = ann;
  // Hold does nothing under these rules, so tapping it fills the recording and leaves the game alone.
  while (play.game.frame < 3 * 3600 * 60.1 && !endingOf(play.game))
    advance(play, (bot.buttons(play.game) & ~Button.down) | (play.game.frame % 2 ? Button.hold : 0));
  bob.topOut();
  ann.show().finish();
  room.pass(60_000);
  expect([room.outcome, room.phase.verdict.results[0].ending]).toEqual(['Ann by score', null]);
  expect(cat.got('recording')[0].recording.inputs.length).toBeGreaterThan(1.9e6);
  expect(bob.got('recording').map(({ player }) => player)).toEqual([0, 1]);
});

describe('an evening of 2,500 results', () => {
  function evening(results) {
    const { room, ann, bob } = seated();
    const saved = JSON.parse(room.saves.at(-1));
    const duel = (_, index) => ({ key: `match-${index + 1}`, players: [1, 2], wins: [1, 0], winner: 1, rounds: [] });
    room.restart(JSON.stringify({ ...saved, event: { ...saved.event, duels: Array.from({ length: results }, duel) } }));
    for (const member of [ann, bob]) member.rejoin().inbox = [];
    room.settle(ann, bob);
    return { room, bob, bytes: JSON.stringify(bob.inbox).length };
  }

  test('sends no more for a result than an evening of ten, but for the longer numbers', () => {
    expect(evening(2500).bytes - evening(10).bytes).toBeLessThan(20);
  });

  test('forgets no win, and gives a newcomer all of them in messages of a bounded size', () => {
    const { room, bob } = evening(2500);
    const cat = room.join('Cat');
    expect([room.standings[0].wins, room.results.matches.length]).toEqual([2501, 2501]);
    expect([bob.event, cat.event]).toEqual([room.event, room.event]);
    expect(cat.got('event').map(({ change }) => change.duels.items.length)).toEqual([...Array(10).fill(250), 1]);
  });
});
