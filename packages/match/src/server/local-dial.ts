import type { Dial } from '../protocol/link';
import type { RoomServer } from './room-server';

/** Reaches a room in the same program. `later` must keep the order of its calls, as a socket would. */
export function localDial(server: RoomServer, later: (deliver: () => void) => void): Dial {
  return (address, listener) => {
    let listening = true;
    const tell = (news: () => void): void => later(() => listening && news());
    const reporter = server.accept(
      { send: (text) => tell(() => listener.received(text)), close: () => tell(() => listener.closed('dropped')) },
      address,
    );
    tell(() => listener.opened());
    return {
      send: (text) => later(() => reporter.received(text)),
      close: () => {
        listening = false;
        later(() => reporter.closed());
      },
    };
  };
}
