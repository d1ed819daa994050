import { DEFAULT_OPTIONS, localDial, RoomServer, SERVER_TICK } from '@longbar/match';
import { pass, testServices } from '../../app/services.fixture';
import { joinRoom } from './endpoints';

/** A room with no owner, and two copies of the app that have joined it. */
export async function twoApps(options) {
  const [ann, bob] = ['Ann', 'Bob'].map((name) => testServices({ name }));
  const terms = { options: { ...DEFAULT_OPTIONS, level: 29, seed: '114104', ...options }, key: null, pin: null };
  const server = new RoomServer(terms, ann.surroundings);
  setInterval(() => server.tick(), SERVER_TICK);
  for (const app of [ann, bob]) {
    app.platform = { dial: localDial(server, queueMicrotask), desktop: null };
    app.join = (pin) => Object.assign(app, { session: joinRoom(app, 'room', pin) }).session;
    app.rows = () =>
      app.history.value.games.map(({ opponent, outcome, reason }) => `${outcome} against ${opponent}: ${reason}`);
    app.join();
  }
  await pass(100);
  const start = async () => {
    for (const { session } of [ann, bob]) session.client.send({ type: 'ready', ready: true });
    await pass(3100);
  };
  return { server, ann, bob, start };
}
