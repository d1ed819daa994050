import type { Dial, LinkFault } from '@longbar/match';

/**
 * A browser does not say why a socket failed to open. The room serves its files on the socket's port, so if a picture
 * still comes from there, the room is open and something has blocked the socket.
 */
function findFault(address: string): Promise<LinkFault> {
  return new Promise((resolve) => {
    const picture = new Image();
    picture.onload = () => resolve('blocked');
    picture.onerror = () => resolve(navigator.onLine ? 'nothing-listening' : 'no-answer');
    picture.src = `${location.protocol}//${address.replace(/[/?].*/, '')}/icon.png?${Math.random()}`;
  });
}

export const browserDial: Dial = (address, listener) => {
  const hangUp = new AbortController();
  const { signal } = hangUp;
  let socket: WebSocket | undefined;
  const close = (): void => {
    hangUp.abort();
    socket?.close();
  };
  const fail = (fault: LinkFault): void => {
    if (signal.aborted) return;
    close();
    listener.closed(fault);
  };
  let wasOpen = false;
  const opened = (): void => {
    wasOpen = true;
    listener.opened();
  };
  const closed = (): void => {
    if (wasOpen) fail(navigator.onLine ? 'dropped' : 'no-answer');
    else void findFault(address).then(fail);
  };
  try {
    socket = new WebSocket(`${location.protocol.replace('http', 'ws')}//${address}`);
  } catch {
    // Some browsers throw where their policy forbids a socket.
    queueMicrotask(() => fail('blocked'));
  }
  socket?.addEventListener('open', opened, { signal });
  socket?.addEventListener('message', (event) => listener.received(String(event.data)), { signal });
  socket?.addEventListener('close', closed, { signal });
  return { send: (text) => socket?.send(text), close };
};
