import type { IncomingMessage } from 'node:http';
import type { RoomKeeper } from '@longbar/match';
import { WebSocket } from 'ws';
import { linkOver } from './socket-link';

const MESSAGE_TOO_BIG = 1009;

/** `ws` closes on an oversized message before it reports the error, which is too late to tell the sender why. */
export class GuestSocket extends WebSocket {
  override close(code?: number, reason?: string | Buffer): void {
    if (code === MESSAGE_TOO_BIG) this.emit('oversized');
    super.close(code, reason);
  }
}

/** The desktop app names no origin. A browser always does, and only the room's own page may connect. */
export function isOwnOrigin({ headers: { origin, host } }: IncomingMessage): boolean {
  return origin === undefined || (URL.canParse(origin) && new URL(origin).host === host?.toLowerCase());
}

export function handOver(socket: GuestSocket, request: IncomingMessage, keeper: RoomKeeper): void {
  const inBrowser = request.headers.origin !== undefined;
  const guest = keeper.accept(linkOver(socket), request.socket.remoteAddress ?? '', inBrowser);
  socket.on('message', (data, isBinary) => (isBinary ? guest.breached('malformed') : guest.received(data.toString())));
  socket.on('oversized', () => guest.breached('too-large'));
  socket.on('error', guest.closed);
  socket.on('close', guest.closed);
}
