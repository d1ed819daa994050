import type { ClientRequest } from 'node:http';
import { connect, isIP, type Socket } from 'node:net';
import { connect as connectSecurely, TLSSocket } from 'node:tls';
import type { Dial, Link, LinkFault, LinkListener } from '@longbar/match';
import { WebSocket } from 'ws';
import { type Address, formatAddress, parseAddress } from './address';
import { isLoopback, isLoopbackOnly, LOOPBACK } from './loopback';
import { linkOver, SOCKET_OPTIONS } from './socket-link';

/** How long each address of a name has before the next is tried. Node's 250 ms is too short for bad Wi-Fi. */
const ATTEMPT_WAIT = 1000;
/** What a proxy answers when there is no room behind it. */
const GATEWAY_FAULTS = [502, 503, 504];

export const dial: Dial = (typed, listener) => {
  const address = parseAddress(typed);
  if (!address) return refuse('bad-address', listener);
  if (!isLoopbackOnly()) return openLink(address, listener);
  if (!isLoopback(address.host)) return refuse('loopback-only', listener);
  return openLink(address, listener, address.host === 'localhost' ? LOOPBACK : address.host);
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

/** Why a machine that took the connection was not spoken to over TLS. */
function faultOfHandshake({ code }: NodeJS.ErrnoException, { authorizationError }: TLSSocket): LinkFault {
  if (!authorizationError) return 'not-secure';
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID') return 'certificate-name';
  return code === 'CERT_HAS_EXPIRED' || code === 'CERT_NOT_YET_VALID' ? 'certificate-date' : 'certificate-issuer';
}

function refuse(fault: LinkFault, listener: LinkListener): Link {
  const report = setImmediate(() => listener.closed(fault));
  return { send: () => {}, close: () => clearImmediate(report) };
}

function connectTo({ host, port, secure }: Address, machine: string): Socket {
  const options = { host: machine, port, autoSelectFamilyAttemptTimeout: ATTEMPT_WAIT };
  if (!secure) return connect(options);
  return connectSecurely({ ...options, servername: isIP(host) ? undefined : host, rejectUnauthorized: true });
}

/** `machine` is what is connected to, if that is not the address's own name. */
function openLink(address: Address, listener: LinkListener, machine = address.host): Link {
  const { host, port, secure } = address;
  let listening = true;
  let fault: LinkFault = 'no-answer';
  const connection = connectTo(address, machine);
  const ready = secure ? 'secureConnect' : 'connect';
  connection.once('connect', () => (fault = 'not-secure')).once(ready, () => (fault = 'not-longbar'));
  // A URL cannot hold an IPv6 zone, so the connection is made here and handed over.
  const url = `${secure ? 'wss' : 'ws'}://${formatAddress({ host: host.replace(/%.*/, ''), port })}/`;
  const finishRequest = (request: ClientRequest): void => {
    request.once('response', ({ statusCode = 0 }) => {
      if (GATEWAY_FAULTS.includes(statusCode)) fault = 'nothing-listening';
    });
    connection.once(ready, () => {
      // A room on a LAN answers only to the names that its machine knows of, so it is given the address that was reached.
      if (!secure) request.setHeader('Host', formatAddress({ host: connection.remoteAddress ?? host, port }));
      request.end();
    });
  };
  const socket = new WebSocket(url, { ...SOCKET_OPTIONS, createConnection: () => connection, finishRequest });
  socket.on('open', () => {
    fault = 'dropped';
    if (listening) listener.opened();
  });
  // A binary frame is passed on as a text that no schema accepts.
  socket.on('message', (data, isBinary) => listening && listener.received(isBinary ? '' : data.toString()));
  socket.on('error', (error) => {
    if (fault === 'no-answer') fault = faultOf(error, process.platform);
    else if (fault === 'not-secure' && connection instanceof TLSSocket) fault = faultOfHandshake(error, connection);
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
