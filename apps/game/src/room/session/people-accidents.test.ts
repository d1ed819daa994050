import { DEFAULT_PLAN, memberOf, scheduleOf, WAITS } from '@longbar/match';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { pass } from '../../app/services.fixture';
import { staysToOffer } from '../../storage/stays';
import { joinRoom } from './endpoints';
import { Laptop, Party } from './party.fixture';

const roomOf = ({ server }) => server.room;
const nameAt = ({ client }) => memberOf(client.membership.room, client.membership.id).name;
const isIn = ({ client }) => client?.status.kind === 'present';

async function newDevice(party, name, disk) {
  const laptop = Object.assign(new Laptop(party, name), disk && { disk });
  await laptop.loadPage();
  return laptop;
}

async function join(laptop) {
  await Promise.all([laptop.session?.leave(), pass(laptop.session ? 1100 : 0)]);
  await laptop.enter(joinRoom(laptop.app, laptop.party.address));
}

/** The host's machine gets another address, and every guest's link goes. */
async function moveRoom(party) {
  party.address += '+';
  for (const cut of party.listeners) cut();
  await pass(1000);
}

test('a second tab takes over, the first says so, and the way back is still offered', async () => {
  const party = await Party.open();
  const tab = await newDevice(party, undefined, party.bob.disk);
  await tab.comeBack();
  await Promise.all([party.bob.session.leave(), pass(1100)]);
  expect([nameAt(tab), party.bob.client.outBecause, roomOf(party).members.length]).toEqual([
    'Bob',
    { reason: 'replaced' },
    2,
  ]);
  await tab.stop();
  expect(staysToOffer(tab.app.stays.value.stays, Date.now())).toHaveLength(1);
});

test('an app finds its place at a new address, and tells no room a token of another', async () => {
  const party = await Party.open();
  const { id } = party.bob.client.membership;
  await moveRoom(party);
  await join(party.bob);
  expect([party.bob.client.membership.id, roomOf(party).members.length]).toEqual([id, 2]);
  const other = await Party.open();
  const accept = vi.spyOn(other.server, 'receive');
  const { token } = party.bob.client;
  await join(Object.assign(party.bob, { party: other }));
  expect([nameAt(party.bob), accept.mock.calls.some(([, text]) => text.includes(token))]).toEqual(['Bob 2', false]);
});

test('someone who is brought along plays, has their own records, and is back after a reload', async () => {
  const party = await Party.open({ level: 0, firstTo: 1 });
  const { ann, bob } = party;
  const cy = bob.app.people.add('Cy');
  ann.client.send({ type: 'seat', wanted: false });
  bob.session.people.add(cy);
  await pass(200);
  for (const { client } of bob.session.people.all) client.send({ type: 'ready', ready: true });
  await pass(4000);
  await bob.reload();
  await pass(2000);
  const { players } = bob.session.people;
  expect(players.map(({ client, input }) => [client.isRunning, input.keys])).toEqual([
    [true, 'leftKeys'],
    [true, 'rightKeys'],
  ]);
  players[0].client.concede();
  await pass(300);
  const games = [bob.app, bob.app.people.storesOf(cy.id)].map(({ history }) => history.value.games);
  expect(games).toMatchObject([[{ outcome: 'won', opponentId: cy.id }], [{ outcome: 'lost', opponent: 'Bob' }]]);
});

test('a hosted room with a roster is still offered the next day', async () => {
  const { ann } = await Party.open();
  ann.client.send({ type: 'roster', names: ['Cy'] });
  await pass(100);
  await ann.stop({ chosen: true });
  vi.setSystemTime(Date.now() + 48 * 3_600_000);
  await ann.comeBack();
  expect(ann.client.membership.room.members.filter(({ listed }) => listed)).toMatchObject([{ name: 'Cy' }]);
});

/**
 * The test knows which human is at each device, whatever the room believes. A human is known by the first letter of their
 * name, which a renaming keeps.
 */
const ACCIDENTS = {
  reload: ({ device }) => device.reload(),
  kill: ({ device }) => device.stop().then(() => device.comeBack()),
  leaveAndReturn: ({ device }) => join(device),
  async secondTab({ party, devices, device }) {
    const tab = await newDevice(party, undefined, device.disk);
    devices.splice(devices.indexOf(device), 1, tab);
    await tab.comeBack();
  },
  async newAddress({ party, devices }) {
    await moveRoom(party);
    for (const device of devices) await join(device);
  },
  /** A browser at a new address, or a replacement phone: nothing that was stored comes along. */
  async newDevice({ party, devices, device }) {
    const { name } = device.app.people.current.get();
    await device.stop();
    devices.splice(devices.indexOf(device), 1, await newDevice(party, name));
    await join(devices.find(({ app }) => app.people.current.get().name === name));
  },
  async lend({ device, strangers }) {
    const name = strangers.shift();
    await Promise.all([device.session.leave(), pass(1100)]);
    const { people } = device.app;
    await people.choose(name ? people.add(name).id : people.all.get()[0].id);
    await join(device);
  },
  rename({ device: { app } }, number) {
    const { id, name } = app.people.current.get();
    app.people.update(id, { name: name[0] + number });
  },
  station({ party, device }, number) {
    party.ann.client.send({ type: 'lend', member: device.client.membership.id, seats: number % 3 });
    return pass(WAITS.stationResult);
  },
  restart: ({ party }) => party.ann.stop().then(() => party.ann.comeBack()),
  play: () => {},
};

/** Whoever is asked picks their own name if it is there, and the host agrees. */
async function settleArrivals({ ann }, devices) {
  for (const { client, app } of devices.filter(isIn)) {
    const { room, id } = client.membership;
    const own = room.claimable.find(({ name }) => name[0] === app.people.current.get().name[0]);
    if (own || memberOf(room, id).arriving) client.send({ type: 'claim', member: own?.id ?? null });
    await pass(50);
    if (own) ann.client.send({ type: 'consent', member: id, to: own.id, granted: true });
    await pass(50);
    client.send({ type: 'seat', wanted: true });
  }
  await pass(300);
}

/** Gives the humans who won and lost, if a game could be played. */
async function playOne(party, devices, number) {
  const people = [party.ann, ...devices].filter(isIn).flatMap((device) =>
    device.session.people.all.map(({ client, called }) => ({
      client,
      human: (called ? memberOf(roomOf(party), called) : device.app.people.current.get()).name[0],
      isAtStation: Boolean(called),
    })),
  );
  const players = roomOf(party).matches[0].players.flatMap((id) =>
    people.filter(({ client }) => client.membership?.id === id),
  );
  for (const { client } of players) client.send({ type: 'ready', ready: true });
  await pass(3200);
  if (!players.every(({ client }) => client.isRunning) || players.length < 2) return null;
  const [loser, winner] = number % 2 ? players : players.toReversed();
  loser.client.concede();
  await pass(WAITS.stationResult + 300);
  return { result: winner.human + loser.human, isAtStation: winner.isAtStation || loser.isAtStation };
}

test('through second tabs, new addresses, new and lent devices, renamings and stations, no result ever changes hands', async () => {
  const step = fc.tuple(fc.constantFrom(...Object.keys(ACCIDENTS)), fc.nat(11));
  const seen = { games: 0, atStations: 0 };
  const property = fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 8 }), async (steps) => {
    const party = await Party.open({ level: 0, firstTo: 1, plan: DEFAULT_PLAN });
    const { ann } = party;
    const devices = [party.bob, await newDevice(party, 'Cy')];
    await join(devices[1]);
    ann.client.send({ type: 'roster', names: ['Rae'] });
    ann.client.send({ type: 'lend', member: 1, seats: 2 });
    await pass(100);
    ann.client.send({ type: 'check-in', member: roomOf(party).members.at(-1).id });
    const [strangers, truth] = [['Di', 'Ed'], []];
    for (const [name, number] of steps) {
      await ACCIDENTS[name]({ party, devices, device: devices[number % 2], strangers }, number);
      await pass(1000);
      await settleArrivals(party, devices);
      const played = await playOne(party, devices, number);
      if (played) truth.push(played.result);
      seen.games += played ? 1 : 0;
      seen.atStations += played?.isAtStation ? 1 : 0;

      const { event } = ann.client.membership;
      const humanOf = (id) => event.entrants.find((entrant) => entrant.id === id).name[0];
      expect(
        event.duels.map(({ winner, players }) => humanOf(winner) + humanOf(players.find((id) => id !== winner))),
      ).toEqual(truth);
      const humans = scheduleOf(event).standings.map(({ id }) => humanOf(id));
      expect(humans).toEqual([...new Set(humans)]);
    }
    vi.clearAllTimers();
  });
  await fc.assert(property, { numRuns: 10, endOnFailure: true });
  expect([seen.games > 40, seen.atStations > 5]).toEqual([true, true]);
}, 120_000);
