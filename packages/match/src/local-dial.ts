import type { Dial } from './link';
import type { RoomKeeper } from './room-keeper';

/** Reaches a room in the same program. `later` must keep the order of its calls, as a socket would. */
export function localDial(keeper: RoomKeeper, later: (deliver: () => void) => void): Dial {
  return (address, listener) => {
    let listening = true;
    const tell = (news: () => void): void => later(() => listening && news());
    const guest = keeper.accept(
      { send: (text) => tell(() => listener.received(text)), close: () => tell(() => listener.closed('dropped')) },
      address,
    );
    tell(() => listener.opened());
    return {
      send: (text) => later(() => guest.received(text)),
      close: () => {
        listening = false;
        later(() => guest.closed());
      },
    };
  };
}
