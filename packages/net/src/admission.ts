import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { Socket } from 'node:net';
import { type RoomServer, WAITS } from '@longbar/match';
import { WebSocket, WebSocketServer } from 'ws';
import { gameFiles } from './game-files';
import { isOwnHost } from './own-host';
import { isPublicHost, type ReverseProxy, senderOf } from './proxy';
import { linkOver, SOCKET_OPTIONS } from './socket-link';

/** A browser opens six connections at once, and a full room of browsers may arrive together. */
export const MAX_PENDING_SOCKETS = 256;
const MESSAGE_TOO_BIG = 1009;

/** The TCP connections that have not become WebSockets: page loads, and anything else that connects to the port. */
export class PendingSockets {
  private readonly sockets = new Map<Socket, string | undefined>();

  /** Over the limit, the machine with the most connections loses its oldest, so that it cannot lock others out. */
  add(socket: Socket): void {
    this.sockets.set(socket, socket.remoteAddress);
    socket.once('close', () => this.remove(socket));
    if (this.sockets.size <= MAX_PENDING_SOCKETS) return;
    const byMachine = new Map<string | undefined, Socket[]>();
    for (const [each, address] of this.sockets) byMachine.set(address, [...(byMachine.get(address) ?? []), each]);
    const [oldest = socket] = [...byMachine.values()].reduce((a, b) => (b.length > a.length ? b : a));
    this.remove(oldest);
    oldest.destroy();
  }

  remove(socket: Socket): void {
    this.sockets.delete(socket);
  }

  destroyAll(): void {
    for (const socket of this.sockets.keys()) socket.destroy();
  }
}

/** `ws` closes on an oversized message before it reports the error, which is too late to tell the sender why. */
class GuestSocket extends WebSocket {
  override close(code?: number, reason?: string | Buffer): void {
    if (code === MESSAGE_TOO_BIG) this.emit('oversized');
    super.close(code, reason);
  }
}

/** The desktop app sends no Origin header. A browser always does, and only the room's own page may connect. */
function isOwnOrigin({ headers: { origin, host } }: IncomingMessage, proxy: ReverseProxy | undefined): boolean {
  if (origin === undefined || origin === proxy?.url) return true;
  return !isPublicHost(host, proxy) && URL.canParse(origin) && new URL(origin).host === host?.toLowerCase();
}

export function createHttpServer(pending: PendingSockets): Server {
  const timeouts = { headersTimeout: WAITS.hello, requestTimeout: WAITS.hello, connectionsCheckingInterval: 500 };
  const server = createServer(timeouts);
  // Ends a download that has stalled.
  server.timeout = WAITS.forfeit;
  return server.on('connection', (socket) => pending.add(socket));
}

/** Serves the game to browsers, and hands each WebSocket to the room. */
export function serveRoom(
  server: Server,
  roomServer: RoomServer,
  pending: PendingSockets,
  { gameFolder, host, proxy }: { gameFolder: string; host?: string; proxy?: ReverseProxy },
): void {
  const serveFile = gameFiles(gameFolder);
  const isMeant = ({ headers }: IncomingMessage): boolean =>
    isPublicHost(headers.host, proxy) || isOwnHost(headers.host, host);
  server.on('request', (request, response) => {
    if (isMeant(request) && roomServer.room.browsers) serveFile(request, response);
    else response.writeHead(403, { 'Content-Length': 0 }).end();
  });

  const sockets = new WebSocketServer({
    ...SOCKET_OPTIONS,
    noServer: true,
    clientTracking: false,
    WebSocket: GuestSocket,
    verifyClient: ({ req }, answer) => answer(isMeant(req) && isOwnOrigin(req, proxy), 403),
  });

  function admit(socket: GuestSocket, request: IncomingMessage): void {
    pending.remove(request.socket);
    const inBrowser = request.headers.origin !== undefined;
    const guest = roomServer.accept(linkOver(socket), senderOf(request, proxy), inBrowser);
    socket.on('message', (data, binary) => (binary ? guest.breached('malformed') : guest.received(data.toString())));
    socket.on('oversized', () => guest.breached('too-large'));
    socket.on('error', guest.closed).on('close', guest.closed);
  }

  server.on('upgrade', (request, connection, head) => sockets.handleUpgrade(request, connection, head, admit));
}
