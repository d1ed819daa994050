import { describe, expect, test } from 'vitest';
import { playing, seated, TestRoom } from '../room.fixture';

describe('the host', () => {
  test('is whoever has the room’s key, and the room closes when it leaves', () => {
    const room = new TestRoom({ key: 'k' });
    const bob = room.join('Bob', { key: 'guess' });
    const ann = room.join('Ann', { key: 'k' });
    expect(room.state.host).toBe(ann.id);
    ann.send({ type: 'leave' });
    expect(bob.refusal).toBe('closed');
  });

  test('of a room with no key is the person who has been there longest', () => {
    const { room, ann, bob } = seated();
    room.join('CPU', { cpu: true });
    const cat = room.join('Cat');
    ann.send({ type: 'leave' });
    expect(room.state.host).toBe(bob.id);
    bob.send({ type: 'leave' });
    expect(room.state.host).toBe(cat.id);
  });

  test('of a room with no key cannot leave it locked for good', () => {
    const room = new TestRoom({ pin: '1' });
    const ann = room.join('Ann', { pin: '1' });
    ann.send({ type: 'pin', pin: '2' }).send({ type: 'browsers', allowed: false }).send({ type: 'leave' });
    expect(room.join('Bob', { pin: '1', inBrowser: true }).refusal).toBeUndefined();
  });
});

test('two members never have one name', () => {
  const { room } = seated();
  expect(room.names([room.join('Ann\u200b').id])).toEqual(['Ann 2']);
});

describe('a PIN', () => {
  test('is asked of guests but not of the host, and is never sent to a guest', () => {
    const room = new TestRoom({ pin: '4821', key: 'k' });
    const ann = room.join('Ann', { key: 'k' });
    expect(room.join('Bob').refusal).toBe('pin-needed');
    const bob = room.join('Bob', { pin: '4821' });
    expect([bob.seen.locked, ann.refusal]).toEqual([true, undefined]);
    expect(JSON.stringify([bob.inbox, room.state])).not.toContain('4821');
  });

  test('that is wrong more than once makes that machine wait, twice as long each time, up to a minute', () => {
    const room = new TestRoom({ pin: '4821' });
    room.join('Eve', { pin: '0' });
    const waits = Array.from({ length: 7 }, () => {
      expect(room.join('Eve', { pin: '0' }).refusal).toBe('wrong-pin');
      const [{ reason, seconds }] = room.join('Eve', { pin: '4821' }).inbox;
      expect(reason).toBe('wait-for-pin');
      expect(room.join('Bob', { pin: '4821', address: 'elsewhere' }).refusal).toBeUndefined();
      room.pass(seconds * 1000);
      return seconds;
    });
    expect(waits).toEqual([2, 4, 8, 16, 32, 60, 60]);
    expect(room.join('Eve', { pin: '4821' }).refusal).toBeUndefined();
  });

  test('that is set later keeps out newcomers, but not a member who reconnects', () => {
    const { room, ann, bob } = seated();
    ann.send({ type: 'pin', pin: '7' });
    bob.drop();
    expect([bob.rejoin().refusal, room.join('Cat').refusal]).toEqual([undefined, 'pin-needed']);
  });
});

describe('a dropped guest', () => {
  test('keeps its seat, its game and the series score for 30 seconds', () => {
    const { room, ann, bob } = seated({ firstTo: 2 });
    room.settle(bob, ann);
    room.start(ann, bob);
    bob.drop();
    expect(ann.seen.members[1].connected).toBe(false);
    room.pass(29_000);
    ann.playTo(40);
    bob.rejoin().playTo(60);
    room.pass(5000);
    expect(bob.seen).toMatchObject({
      matches: [{ players: [ann.id, bob.id], wins: [0, 1] }],
      round: { phase: { kind: 'playing' } },
    });
    expect(bob.got('snapshot').findLast(({ player }) => player === 0).snapshot.frame).toBe(40);
  });

  test('forfeits the game after that, but not its seat or the series', () => {
    const { room, ann, bob } = playing({ firstTo: 2 });
    bob.drop();
    room.pass(20_000);
    ann.playTo(40);
    room.pass(10_000);
    ann.finish();
    room.pass(3_600_000);
    expect([room.outcome, bob.rejoin().refusal]).toEqual(['Ann by stalled', undefined]);
    expect(bob.seen).toMatchObject({ matches: [{ players: [ann.id, bob.id], wins: [1, 0] }] });
  });

  test('with no seat keeps its place for ten minutes, and then its token has expired', () => {
    const { room } = seated();
    const cat = room.join('Cat').send({ type: 'seat', wanted: true });
    cat.drop();
    room.pass(599_000);
    expect(room.state.queue).toEqual([cat.id]);
    room.pass(1000);
    expect([room.state.queue, cat.rejoin().refusal]).toEqual([[], 'expired']);
  });

  test('who finds another room on the port is told that its own has closed', () => {
    expect(new TestRoom().join('Bob', { token: 'other.token' }).refusal).toBe('closed');
  });

  test('takes over from its old link, which can say no more', () => {
    const { room, bob } = seated();
    const old = bob.line;
    bob.rejoin();
    old.guest.received('{"type":"leave"}');
    old.guest.closed();
    expect([old.open, bob.line.open, room.state.members[1].connected]).toEqual([false, true, true]);
  });

  test('is not unseated by the late hello of a link that it gave up on', () => {
    const { room, bob } = seated();
    const abandoned = room.connect();
    bob.rejoin();
    abandoned.hello({ token: bob.token });
    expect([abandoned.line.open, bob.line.open]).toEqual([false, true]);
  });

  test('gets the recordings and then the verdict that it missed', () => {
    const { room, ann, bob } = playing();
    bob.finish().drop();
    ann.finish();
    room.pass(250);
    bob.inbox = [];
    expect(
      bob
        .rejoin()
        .inbox.map(({ type }) => type)
        .slice(0, 4),
    ).toEqual(['event', 'recording', 'recording', 'welcome']);
    expect(bob.seen.round).toEqual(ann.seen.round);
  });
});

describe('removal', () => {
  test('is for the host alone, and of others alone', () => {
    const { room, ann, bob } = seated();
    bob.send({ type: 'remove', member: ann.id });
    ann.send({ type: 'remove', member: ann.id });
    expect(room.state.members).toHaveLength(2);
    ann.send({ type: 'remove', member: bob.id });
    expect([bob.refusal, bob.rejoin().refusal]).toEqual(['removed', 'expired']);
  });

  test('of a spectator leaves the game alone', () => {
    const { room, ann } = playing();
    ann.send({ type: 'remove', member: room.join('Cat').id });
    expect([room.outcome, room.state.members.length]).toEqual(['still playing', 2]);
  });

  test('of the opponent wins the host neither the game nor the series', () => {
    const { room, ann, bob } = seated({ firstTo: 2 });
    room.settle(bob, ann);
    room.start(ann, bob);
    ann.send({ type: 'remove', member: bob.id });
    expect(room).toMatchObject({
      state: { stopped: 'aborted' },
      standings: [],
      match: { wins: [0, 0], players: [ann.id, null] },
    });
  });
});

describe('with browsers turned off', () => {
  test('newcomers and spectators in one go at once, and a player after its verdict', () => {
    const room = new TestRoom();
    const ann = room.join('Ann');
    const [bob, cat] = ['Bob', 'Cat'].map((name) => room.join(name, { inBrowser: true }));
    room.start(ann, bob);
    ann.send({ type: 'browsers', allowed: false });
    room.pass(25);
    expect([cat.refusal, room.join('Dan', { inBrowser: true }).refusal]).toEqual(['no-browsers', 'no-browsers']);
    bob.drop();
    expect([bob.rejoin().refusal, room.join('Eve').refusal]).toEqual([undefined, undefined]);
    ann.finish();
    bob.finish();
    room.pass(250);
    expect([bob.phase.verdict.winner, bob.refusal]).toEqual([1, 'no-browsers']);
  });

  test('is not a state that a host in a browser can choose', () => {
    const room = new TestRoom();
    room.join('Ann', { inBrowser: true }).send({ type: 'browsers', allowed: false });
    expect(room.state.browsers).toBe(true);
  });
});

describe('a new client of a member', () => {
  test('takes its name, seat, score and role back with no PIN, whether or not the old one is still there', () => {
    const { room, ann, bob } = seated({ firstTo: 2 });
    room.settle(ann, bob);
    ann.send({ type: 'pin', pin: '7' }).drop();
    const restarted = room.join('Ann', { formerToken: ann.token });
    const reloaded = room.join('Ann', { formerToken: ann.token });
    expect([restarted.id, restarted.refusal, reloaded.id]).toEqual([ann.id, 'replaced', ann.id]);
    expect(reloaded.seen).toMatchObject({
      host: ann.id,
      matches: [{ wins: [1, 0] }],
      members: [{ name: 'Ann' }, { name: 'Bob' }],
    });
  });

  test('in a second tab takes the place over, and the first tab cannot take it back by waking', () => {
    const { room } = seated();
    const first = room.join('Cat', { device: 'first' });
    first.drop();
    const second = room.join('Cat', { device: 'second', formerToken: first.token });
    room.restart();
    for (const [tab, device] of [
      [second, 'second'],
      [first, 'first'],
    ])
      tab.dial().hello({ token: tab.token, device });
    expect([first.refusal, second.refusal, second.id, room.state.members.length]).toEqual([
      'replaced',
      undefined,
      first.id,
      3,
    ]);
  });

  test('that has not got the running game loses that game at once, and the series goes on', () => {
    const { room, ann, bob } = playing({ firstTo: 2 });
    bob.playTo(50).drop();
    room.join('Bob', { formerToken: bob.token });
    ann.finish();
    room.pass(250);
    expect(room.phase.verdict).toMatchObject({ winner: 0, detail: 'restarted', seriesOver: false });
  });

  test.each([
    [2999, 'countdown', 'playing'],
    [3000, 'checking', 'checking'],
  ])('that comes %i ms into the countdown either plays or has lost, and nobody waits for it', (after, shown, later) => {
    const { room, ann, bob } = seated();
    for (const player of [ann, bob]) player.send({ type: 'ready', ready: true });
    bob.drop();
    room.now += after;
    expect(room.join('Bob', { formerToken: bob.token }).phase.kind).toBe(shown);
    room.pass(250);
    expect(room.phase.kind).toBe(later);
  });
});

describe('the seat of a player who is away', () => {
  const release = (asker, { id }) =>
    asker.send({ type: 'release', member: id }).seen.matches[0].players.includes(id) === false;

  test('is the host’s to free, which wins nobody the series', () => {
    const { room, ann, bob } = seated({ firstTo: 2 });
    const cat = room.join('Cat');
    room.settle(bob, ann);
    expect(release(ann, bob)).toBe(false);
    bob.drop();
    room.pass(200_000);
    expect([release(cat, bob), release(ann, bob)]).toEqual([false, true]);
    expect(room).toMatchObject({
      standings: [],
      match: { wins: [0, 0] },
      state: { seriesEnd: { gone: 'Bob', winner: null } },
    });
  });

  test('is the opponent’s to free after two minutes if the host is away, and the role goes with it', () => {
    const { room, ann, bob } = seated();
    const cat = room.join('Cat');
    ann.send({ type: 'away', away: true });
    room.pass(119_000);
    expect(release(bob, ann)).toBe(false);
    room.pass(1000);
    expect([release(cat, ann), release(bob, ann), room.state.host]).toEqual([false, true, bob.id]);
  });

  test('is not held for good in a room that everyone has gone from', () => {
    const { room, ann, bob } = seated();
    ann.send({ type: 'pin', pin: '7' });
    for (const member of [ann, bob]) member.drop();
    room.pass(600_000);
    expect(room.join('Cat').seen).toMatchObject({ locked: false, members: [{ name: 'Cat' }] });
  });
});

describe('the host’s role', () => {
  test('passes to a seated player before a watcher who came earlier, and the heir alone is told the PIN', () => {
    const room = new TestRoom({ pin: '7' });
    const [ann, bob, cat, dan] = ['Ann', 'Bob', 'Cat', 'Dan'].map((name) => room.join(name, { pin: '7' }));
    cat.send({ type: 'seat', wanted: true });
    bob.send({ type: 'seat', wanted: false });
    ann.send({ type: 'leave' });
    expect([bob, cat, dan].map(({ seen }) => [seen.host, seen.pin])).toEqual([
      [cat.id, null],
      [cat.id, '7'],
      [cat.id, null],
    ]);
  });

  test('can be handed on, comes back to the owner, and gives no power over the owner', () => {
    const { room, ann, bob } = seated({ key: 'k' });
    bob.send({ type: 'host', member: bob.id });
    expect(room.state.host).toBe(ann.id);
    ann.send({ type: 'host', member: bob.id });
    bob.send({ type: 'remove', member: ann.id });
    expect(room.state).toMatchObject({ host: bob.id, owner: ann.id, members: [{}, {}] });
    bob.send({ type: 'leave' });
    expect([ann.refusal, room.state.host]).toEqual([undefined, ann.id]);
  });
});
