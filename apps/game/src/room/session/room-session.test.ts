import { Button } from '@longbar/engine';
import { DEFAULT_OPTIONS, scheduleOf } from '@longbar/match';
import { expect, test, vi } from 'vitest';
import { pass, testServices } from '../../app/services.fixture';
import { steer } from '../../input/player-input';
import { twoApps } from './room.fixture';
import { openVersus } from './versus';

const shownAt = ({ session }, seat) => session.feeds.of(session.client.shown)[seat].get();

test('a press is predicted at once, leaves the feed alone, and then moves the piece on both screens', async () => {
  const { ann, bob, start } = await twoApps({ level: 0 });
  await start();
  const { input } = ann.session.people.all[0];
  const before = shownAt(ann, 0);
  input.controller.press('key', Button.left);
  expect(input.prediction.get()).toEqual({ over: before, piece: { ...before.piece, x: before.piece.x - 1 } });
  expect(shownAt(ann, 0)).toBe(before);
  await pass(50);
  expect([ann, bob].map((app) => shownAt(app, 0).piece.x)).toEqual(Array(2).fill(before.piece.x - 1));
  expect([ann.heard, bob.heard]).toEqual([['move'], []]);
});

test('a CPU comes in with the PIN that the host has set, and is ready by itself', async () => {
  const { server, ann, bob } = await twoApps();
  await bob.session.leave();
  ann.session.client.send({ type: 'pin', pin: '77' });
  ann.session.addCpu({ strength: 2 });
  await pass(100);
  expect(server.room.members).toMatchObject([{ name: 'Ann' }, { name: 'CPU 2', ready: true }]);
});

test('the host’s role goes on from someone who was brought along to the person who has the lobby', async () => {
  const { server, ann, bob } = await twoApps();
  const kai = bob.session.people.add(bob.people.add('Kai'));
  await pass(100);
  ann.session.client.send({ type: 'host', member: kai.membership.id });
  await pass(100);
  expect(server.room.host).toBe(bob.session.client.membership.id);
});

test('whoever leaves and joins again keeps its row in the standings', async () => {
  const { ann, bob, start } = await twoApps();
  for (const _ of [1, 2]) {
    await start();
    ann.session.client.concede();
    await pass(200);
    await bob.session.leave();
    bob.join();
    await pass(100);
  }
  expect(scheduleOf(ann.session.client.membership.event).standings).toMatchObject([
    { name: 'Bob', wins: 2 },
    { name: 'Ann', losses: 2 },
  ]);
  expect(bob.rows()).toEqual(Array(2).fill('won against Ann: conceded'));
});

test('Versus starts by itself, reaches a verdict, and leaves no timer behind', async () => {
  const services = testServices({ strength: 4 });
  const session = openVersus(services, { ...DEFAULT_OPTIONS, level: 18 }, [{ kind: 'cpu' }]);
  await pass(60_000);
  expect(session.client.phase.verdict).toMatchObject({ winner: 1, reason: 'score' });
  await session.leave();
  await pass(100);
  expect(vi.getTimerCount()).toBe(0);
});

test('in Versus an unplugged pad pauses the game though pausing is off, and steers the same well from another slot', async () => {
  const services = testServices();
  const [, theirs] = [services.plugIn(0), services.plugIn(1)];
  const session = openVersus(services, DEFAULT_OPTIONS, [{ kind: 'pad', pad: services.devices.pads.get()[1] }]);
  await pass(1000);
  theirs.unplug();
  await pass(10_000);
  expect([session.client.phase.pause, session.client.game.frame]).toMatchObject([{ interrupted: true }, 0]);
  services.plugIn(3);
  const owners = services.devices.pads.get().map((pad) => session.people.all.findIndex(({ input }) => input.owns(pad)));
  expect(owners).toEqual([0, 1]);
});

test('a friend’s pad that shows as two steers only the friend’s well', () => {
  const services = testServices();
  for (const slot of [0, 1, 2]) services.plugIn(slot, `Model ${slot}`);
  const pads = services.devices.pads.get();
  for (const pad of pads.slice(1)) services.devices.echoes.isEcho({ pad, control: 'b0', down: true }, ['choose'], null);
  const { people } = openVersus(services, DEFAULT_OPTIONS, [{ kind: 'pad', pad: pads[2] }]);
  expect(pads.map((pad) => people.all.findIndex(({ input }) => input.owns(pad)))).toEqual([0, 1, 1]);
});

test('Versus pauses when its page is hidden', async () => {
  const services = testServices();
  const { client } = openVersus(services, DEFAULT_OPTIONS, [{ kind: 'cpu' }]);
  await pass(4000);
  services.window.document.hidden = true;
  services.window.dispatchEvent(new Event('visibilitychange'));
  await pass(100);
  expect(client.phase.pause).toMatchObject({ interrupted: true });
});

test('in Versus each person plays with their own keys, and gets the game in their own records', async () => {
  const services = testServices({ name: 'Mira' });
  const { people } = services;
  const [mira, kai] = [people.current.get(), people.add('Kai')];
  const theirs = people.storesOf(kai.id);
  theirs.settings.update((before) => ({ ...before, rightKeys: { drop: ['KeyM'] } }));
  const session = openVersus(services, { ...DEFAULT_OPTIONS, level: 18 }, [{ kind: 'keys', profile: kai }]);
  const stop = steer(
    services,
    session.people.all.map(({ input }) => input),
    () => {},
  );
  for (let pushes = 0; pushes < 100; pushes++) {
    services.key(pushes % 2 ? 'keyup' : 'keydown', 'KeyM');
    await pass(300);
  }
  stop();
  await session.leave();
  expect([services, theirs].map(({ history }) => history.value.games)).toMatchObject([
    [{ opponent: 'Kai', opponentId: kai.id, outcome: 'lost' }],
    [{ opponent: 'Mira', opponentId: mira.id, outcome: 'won' }],
  ]);
  for (const { replayIndex } of [services, theirs])
    expect(replayIndex.value.replays).toMatchObject([{ own: true, players: [{ name: 'Mira' }, { name: 'Kai' }] }]);
});
