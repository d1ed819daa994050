import { expect, test, vi } from 'vitest';
import { runRace, started } from '../event.fixture';
import { bearsOut, parseReplay } from '../replay/replay';
import { seated } from '../room.fixture';

/** Until the function that this gives is called, the room's writes are under way. */
function slowDisk({ keeper }) {
  const waiting = [];
  keeper.whenTried = (callback) => waiting.push(callback);
  return () => {
    for (const callback of waiting.splice(0)) callback();
  };
}

async function fetched(member, game) {
  const before = member.got('replay').length;
  member.send({ type: 'replay', game });
  await vi.waitFor(() => expect(member.got('replay')).toHaveLength(before + 1));
  return member.got('replay').at(-1).replay;
}

test('nobody hears of a verdict, in any way, before its game and its result have been tried', () => {
  const { room, ann, bob } = seated();
  const finishWrites = slowDisk(room);
  room.settle(ann, bob);
  const late = room.join('Late');
  bob.send({ type: 'verdicts', rounds: [room.round.id] });
  const heard = () => [ann.phase.kind, ann.event.duels.length, bob.got('verdicts').length, late.got('welcome').length];
  expect([room.phase.kind, room.replays.size, room.results.matches.length]).toEqual(['result', 1, 1]);
  expect(heard()).toEqual(['checking', 0, 0, 0]);
  finishWrites();
  expect(heard()).toEqual(['result', 1, 1, 1]);
});

test('a write that holds no result keeps nobody waiting', () => {
  const { room, ann, bob } = seated();
  slowDisk(room);
  room.start(ann, bob);
  expect([ann.phase.kind, room.join('Late').got('welcome').length]).toEqual(['playing', 1]);
});

test('the members are told for as long as the room cannot save', () => {
  const { room, ann } = seated();
  const told = [true, false].map((hasFailed) => {
    room.keeper.hasFailed = hasFailed;
    room.pass(250);
    return ann.seen.unsaved;
  });
  expect(told).toEqual([true, false]);
});

test('any member can fetch the game of a match that is still open, after a restart and with the game’s date', async () => {
  const { room, players } = started('knockout', 4, { firstTo: 2 });
  const [, p2, p3, p4] = players;
  room.settle(p3, p2);
  const { id: round } = p2.round;
  room.pass(60_000);
  room.restart();
  const replay = await fetched(p4.rejoin(), { round });
  expect(replay).toMatchObject({
    date: '2026-05-17T00:00:03.250Z',
    players: [{ name: 'P2' }, { name: 'P3' }],
    winner: 1,
  });
  expect(await fetched(p4, { round: round + 1 })).toBeNull();
});

test('each racer’s game is kept, and plays to its result', async () => {
  const { room, players } = started('race', 3);
  runRace(room, players);
  const replays = [...room.replays.values()].map((text) => parseReplay(text).replay);
  expect(replays.map(({ players: [player] }) => [player.name, bearsOut(player)])).toEqual(
    ['P1', 'P2', 'P3'].map((name) => [name, true]),
  );
  expect(await fetched(players[0], { round: room.round.id, racer: players[2].id })).toEqual(replays[2]);
});

test('the owner’s game is kept under the id that its page gives it', () => {
  const { room, ann, bob } = seated({ key: 'key' });
  room.settle(ann, bob);
  expect([...room.replays.keys()]).toEqual([`${room.state.id}-${room.round.id}-0`]);
});
