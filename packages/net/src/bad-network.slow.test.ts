import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, test } from 'vitest';
import { FRAME, Pipe, Player } from '../../match/src/network.fixture';
import { QUICK } from '../../match/src/stacker.fixture';
import { dial } from './dial';
import { openRoom } from './open-room';
import { listening, TERMS } from './room.fixture';

/** A TCP proxy to a port, with the faults of a bad network. */
function proxy(port, weather, now) {
  const pipes = [];
  const sockets = [];
  const server = createServer({ noDelay: true, allowHalfOpen: true }, (near) => {
    const far = connect({ port, host: '127.0.0.1', noDelay: true, allowHalfOpen: true }).on('error', () => {});
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      const pipe = new Pipe(weather, now);
      from.on('data', (data) => pipe.put(() => to.write(data)));
      from.on('end', () => pipe.put(() => to.end()));
      pipes.push(pipe);
      sockets.push(from);
    }
  });
  const flow = () => {
    for (const pipe of pipes) pipe.flow();
  };
  const cut = () => {
    for (const socket of sockets.splice(0)) socket.destroy();
  };
  return { server, flow, cut };
}

/**
 * A first-to-two series with attacks, on real sockets, with Bob behind a proxy. The clock moves a frame for each turn
 * of the loop, so that it runs fast and a busy machine cannot add a stall of its own.
 */
async function series({ expect, onTestFinished }, trouble) {
  let clock = 0;
  const now = () => clock;
  const room = await openRoom({ ...TERMS, options: { ...QUICK, firstTo: 2, attacks: true, pausing: true } }, now);
  const weather = { delay: () => 0, stalledUntil: 0 };
  const { server, flow, cut } = proxy(room.port, weather, now);
  const port = await listening(server, '127.0.0.1', onTestFinished);
  onTestFinished(() => {
    cut();
    return room.close();
  });

  const players = [];
  async function until(done) {
    while (!done()) {
      if (clock > 300_000) throw new Error(`Five minutes passed without ${done}`);
      clock += FRAME;
      for (const player of players) player.frame();
      flow();
      await sleep(1);
    }
  }
  async function join(name, at) {
    const player = new Player({ dial, address: `127.0.0.1:${at}`, now, introduction: { name } });
    players.push(player);
    await until(() => player.membership);
    return player;
  }
  const ann = await join('Ann', room.port);
  const bob = await join('Bob', port);
  bob.givesUpAt = 500;

  await trouble({
    ann,
    bob,
    weather,
    now,
    until,
    cut,
    begin: () => players.map((each) => Object.assign(each, { eager: true })),
  });
  await until(() => ann.sawSeriesEnd && bob.sawSeriesEnd);
  expect([...bob.verdicts]).toEqual([...ann.verdicts]);
  expect([...ann.verdicts.values()].map(({ reason, wins }) => [reason, wins])).toEqual([
    ['survived', [1, 0]],
    ['survived', [2, 0]],
  ]);
  expect(bob.client.status.kind).toBe('present');
}

/** Acts as the news arrives, since a phase may be over within a frame. */
async function onReaching({ client }, until, reached, act) {
  let acted = false;
  const look = () => {
    if (acted || !reached()) return;
    acted = true;
    act();
  };
  client.subscribe(look);
  look();
  await until(() => acted);
}

describe.concurrent('a series finishes correctly', () => {
  test('with 300 ms of delay and jitter', (context) =>
    series(context, ({ weather, begin }) => {
      let packets = 0;
      weather.delay = () => 200 + ((++packets * 7919) % 200);
      begin();
    }));

  test.for([5, 20])('with a stall of %i seconds on an open link', (seconds, context) =>
    series(context, async ({ bob, weather, now, until, begin }) => {
      begin();
      await until(() => bob.game?.frame === 250);
      weather.stalledUntil = now() + seconds * 1000;
      await until(() => bob.game.frame === 500);
      context.expect(now()).toBeLessThan(weather.stalledUntil);
    }),
  );

  test.for(['lobby', 'countdown', 'playing', 'pause', 'checking', 'result'])(
    'with the link cut during: %s',
    (phase, context) =>
      series(context, async ({ ann, bob, weather, now, until, cut, begin }) => {
        // With a delay, there is always something on its way to be lost.
        weather.delay = () => 100;
        if (phase !== 'lobby') begin();
        if (phase === 'playing' || phase === 'pause') await until(() => bob.game?.frame === 300);
        if (phase === 'pause') bob.client.send({ type: 'pause', round: bob.round.id });
        await onReaching(ann, until, () => (phase === 'pause' ? ann.phase.pause : ann.phase.kind === phase), cut);
        weather.stalledUntil = now() + 2000;
        await until(() => bob.client.status.kind === 'reconnecting');
        await until(() => bob.client.status.kind === 'present');
        if (phase === 'pause') bob.client.send({ type: 'resume', round: bob.round.id });
        begin();
      }),
  );
});
