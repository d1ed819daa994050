import type { ClientRequest } from 'node:http';
import { connect } from 'node:net';
import type { Dial, Link, LinkFault, LinkListener } from '@longbar/match';
import { WebSocket } from 'ws';
import { type Address, formatAddress, parseAddress } from './address';
import { isLoopback, isLoopbackOnly, LOOPBACK } from './loopback';
import { linkOver, SOCKET_OPTIONS } from './socket-link';

/** How long each address of a name has before the next is tried. Node's 250 ms is too short for bad Wi-Fi. */
const ATTEMPT_WAIT = 1000;

export const dial: Dial = (typed, listener) => {
  const address = parseAddress(typed);
  if (!address) return refuse('bad-address', listener);
  if (!isLoopbackOnly()) return openLink(address, listener);
  if (!isLoopback(address.host)) return refuse('loopback-only', listener);
  return openLink(address.host === 'localhost' ? { ...address, host: LOOPBACK } : address, listener);
};

/** What an error says about a connection that was never made. */
export function faultOf(error: NodeJS.ErrnoException, system: NodeJS.Platform): LinkFault {
  if (error instanceof AggregateError) {
    const faults = error.errors.map((each) => faultOf(each, system));
    return faults.find((fault) => fault === 'nothing-listening') ?? faults[0] ?? 'no-answer';
  }
  if (error.syscall === 'getaddrinfo') return 'unknown-name';
  if (error.code === 'ECONNREFUSED') return 'nothing-listening';
  if (error.code === 'EACCES' || error.code === 'EPERM') return 'no-permission';
  // This is how macOS refuses an app that may not use the local network.
  if (error.code === 'EHOSTUNREACH' && system === 'darwin') return 'no-permission';
  return 'no-answer';
}

function refuse(fault: LinkFault, listener: LinkListener): Link {
  const report = setImmediate(() => listener.closed(fault));
  return { send: () => {}, close: () => clearImmediate(report) };
}

function openLink({ host, port }: Address, listener: LinkListener): Link {
  let listening = true;
  let fault: LinkFault = 'no-answer';
  const connection = connect({ host, port, autoSelectFamilyAttemptTimeout: ATTEMPT_WAIT });
  connection.once('connect', () => {
    fault = 'not-longbar';
  });
  // A URL cannot hold an IPv6 zone, so the connection is made here and handed over.
  const url = `ws://${formatAddress({ host: host.replace(/%.*/, ''), port })}/`;
  // A room answers only to the names that its machine knows of, so the request names the address that the name led to.
  const finishRequest = (request: ClientRequest): unknown =>
    connection.once('connect', () =>
      request.setHeader('Host', formatAddress({ host: connection.remoteAddress ?? host, port })).end(),
    );
  const socket = new WebSocket(url, { ...SOCKET_OPTIONS, createConnection: () => connection, finishRequest });
  socket.on('open', () => {
    fault = 'dropped';
    if (listening) listener.opened();
  });
  // A binary frame is passed on as a text that no schema accepts.
  socket.on('message', (data, isBinary) => listening && listener.received(isBinary ? '' : data.toString()));
  socket.on('error', (error) => {
    if (fault === 'no-answer') fault = faultOf(error, process.platform);
  });
  socket.on('close', () => listening && listener.closed(fault));
  const link = linkOver(socket);
  return {
    send: link.send,
    close(): void {
      listening = false;
      link.close();
    },
  };
}
