import type { Socket } from 'node:net';

/** A browser opens six at once, and a full room of them may arrive together. */
export const PORCH_SIZE = 256;

/** The TCP connections that are not WebSockets: page loads, and whatever else knocks on the port. */
export class Porch {
  private readonly sockets = new Map<Socket, string | undefined>();

  /** When it is full, the machine with the most connections loses its oldest, so that nobody is locked out. */
  enter(socket: Socket): void {
    this.sockets.set(socket, socket.remoteAddress);
    socket.once('close', () => this.leave(socket));
    if (this.sockets.size <= PORCH_SIZE) return;
    const byMachine = new Map<string | undefined, Socket[]>();
    for (const [each, address] of this.sockets) byMachine.set(address, [...(byMachine.get(address) ?? []), each]);
    const [oldest = socket] = [...byMachine.values()].reduce((a, b) => (b.length > a.length ? b : a));
    this.leave(oldest);
    oldest.destroy();
  }

  leave(socket: Socket): void {
    this.sockets.delete(socket);
  }

  clear(): void {
    for (const socket of this.sockets.keys()) socket.destroy();
  }
}
