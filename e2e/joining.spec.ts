import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { type AddressInfo, createServer, type Server } from 'node:net';
import { WebSocketServer } from 'ws';
import { expect, test } from './app';
import { namesIn, seats } from './parts';
import { button, english, freePort, host, inMoreOptions, join, press, settingsFile } from './player';

const { reasons, newer } = english.farewell;

async function listening(server: Server) {
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return (server.address() as AddressInfo).port;
}

function answering(text: string) {
  const server = createHttpServer();
  new WebSocketServer({ server }).on('connection', (socket) => socket.on('message', () => socket.send(text)));
  return listening(server);
}

test('each failed join says what probably happened, and the player can try again', async ({ launch }) => {
  const { page } = await launch({ files: settingsFile({ name: 'Ada' }) });
  await press(page, 'Join');
  const cases = [
    [`127.0.0.1:${await freePort()}`, reasons['nothing-listening']],
    [`127.0.0.1:${await listening(createServer())}`, reasons['no-answer']],
    [`127.0.0.1:${await listening(createHttpServer((_, response) => response.end('hello')))}`, reasons['not-longbar']],
    [`127.0.0.1:${await answering('{"type":"refused","reason":"version","protocol":99}')}`, newer],
    [`127.0.0.1:${await answering('{"type":"welcome"')}`, reasons['not-longbar']],
    ['not an address', reasons['bad-address']],
  ];
  for (const [address, message] of cases) {
    await page.getByLabel('Address').fill(address);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('status')).toHaveText(message);
  }
  await page.keyboard.press('Escape');
  await expect(button(page, 'Solo')).toBeVisible();
});

test('a port in use is named, and another can be picked', async ({ launch }) => {
  const { page } = await launch({ files: settingsFile({ name: 'Ada' }) });
  const taken = await listening(createServer());
  await press(page, 'Host');
  await inMoreOptions(page, () => page.getByLabel('Port').fill(String(taken)));
  await press(page, 'Open the room');
  await expect(page.getByRole('alert')).toContainText(`Port ${taken} is in use`);
  await inMoreOptions(page, async () => page.getByLabel('Port').fill(String(await freePort())));
  await press(page, 'Open the room');
  await expect(button(page, 'Ready')).toBeVisible();
});

test('a PIN is asked for, a name stays text, and the host can remove a guest and seat a CPU', async ({ launch }) => {
  const { page: ada } = await launch();
  const { page: ben } = await launch();
  const address = await host(ada, 'Ada');
  await press(ada, 'Organise', 'Guests');
  await ada.getByLabel('PIN').fill('4321');
  await join(ben, '<b>$t(x)</b>', ` http://${address}/ `);
  await expect(ben.getByRole('status')).toHaveText(reasons['pin-needed']);
  for (const pin of ['1111', '4321']) {
    await ben.getByLabel('PIN').fill(pin);
    await ben.keyboard.press('Enter');
    if (pin === '1111') await expect(ben.getByRole('status')).toHaveText(reasons['wrong-pin']);
  }
  await expect(namesIn(seats(ben))).toHaveText(['Ada', '<b>$t(x)</b>']);
  await press(ada, 'People', /<b>\$t\(x\)<\/b>/, 'Remove', 'Remove');
  await expect(ben.getByRole('alert')).toHaveText(reasons.removed);
  await press(ada, 'Guests', 'Seat a CPU', 'Done');
  await expect(seats(ada).last()).toContainText(/CPU 1.*Ready!/);
});
