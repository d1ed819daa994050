// A process that passes each message on to every other socket, and does nothing else. It talks as `room-main.ts` does.
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';

const server: WebSocketServer = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () =>
  process.send?.((server.address() as AddressInfo).port),
);
server.on('connection', (sender) =>
  sender.on('message', (data) => {
    for (const socket of server.clients) if (socket !== sender) socket.send(data, { binary: false });
  }),
);
process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send?.({ processorMs: (user + system) / 1000 });
});
process.on('disconnect', () => process.exit());
