import { LIMITS, type Link } from '@longbar/match';
import type { WebSocket } from 'ws';

export const SOCKET_OPTIONS = {
  maxPayload: LIMITS.recordingBytes,
  perMessageDeflate: false,
  /** How long a peer has to answer a close, in milliseconds. */
  closeTimeout: 1000,
};

/** Twice the size of a game's two recordings, which are the most that is sent at once. */
export const MAX_BUFFERED_BYTES = 4 * LIMITS.recordingBytes;

export function linkOver(socket: WebSocket): Link {
  return {
    send(text: string): void {
      if (socket.readyState !== socket.OPEN) return;
      // A peer so far behind loses nothing by being cut off: the welcome on reconnecting holds the whole state.
      if (socket.bufferedAmount > MAX_BUFFERED_BYTES) socket.terminate();
      else socket.send(text);
    },
    close: () => socket.close(),
  };
}
