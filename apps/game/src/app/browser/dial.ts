import type { Dial, LinkFault } from '@longbar/match';

export const browserDial: Dial = (address, listener) => {
  const hangUp = new AbortController();
  const { signal } = hangUp;
  const socket = new WebSocket(`${location.protocol.replace('http', 'ws')}//${address}`);
  const close = (): void => {
    hangUp.abort();
    socket.close();
  };
  const fail = (fault: LinkFault): void => {
    if (signal.aborted) return;
    close();
    listener.closed(fault);
  };
  // A browser does not say why a connection failed. A failure that is no timeout is taken as a refusal.
  let fault: LinkFault = 'nothing-listening';
  const opened = (): void => {
    fault = 'dropped';
    listener.opened();
  };
  socket.addEventListener('open', opened, { signal });
  socket.addEventListener('message', (event) => listener.received(String(event.data)), { signal });
  socket.addEventListener('close', () => fail(navigator.onLine ? fault : 'no-answer'), { signal });
  return { send: (text) => socket.send(text), close };
};
