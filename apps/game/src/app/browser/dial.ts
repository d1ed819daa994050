import type { Dial, LinkFault } from '@longbar/match';

export const dial: Dial = (address, listener) => {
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
  // A browser does not say why a dial failed. One that fails at all, rather than hangs, was turned away.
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
