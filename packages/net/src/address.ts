import { isIPv6 } from 'node:net';
import { domainToASCII } from 'node:url';
import { DEFAULT_PORT } from '@longbar/match';

export interface Address {
  /** A name in ASCII, or an IP address without brackets. */
  host: string;
  port: number;
  /** Reached over TLS. */
  secure?: true;
}

const HTTPS_PORT = 443;

/** A secure address is written as a link, since that is the only way to type one. */
export function formatAddress({ host, port, secure }: Address): string {
  const name = isIPv6(host) ? `[${host}]` : host;
  if (!secure) return `${name}:${port}`;
  return port === HTTPS_PORT ? `https://${name}` : `https://${name}:${port}`;
}

/** Reads an address as a player typed or pasted it. `null` if the text is not an address. */
export function parseAddress(typed: string): Address | null {
  const link = typed
    .normalize('NFKC')
    // What a Japanese keyboard gives for a full stop and a hyphen.
    .replaceAll('。', '.')
    .replace(/(?<=\w)[ー−]/g, '-')
    .trim();
  const text = link.replace(/^(ws|http)s?:\/\//i, '').replace(/\/([?#].*)?$/, '');
  const usual = /^(ws|http)s:\/\//i.test(link) ? { port: HTTPS_PORT, secure: true as const } : { port: DEFAULT_PORT };
  if (isIPv6(text)) return { ...usual, host: parseIPv6(text) };
  const [, bracketed, plain = '', digits] = /^(?:\[(.+)\]|([^:]+))(?::(\d+))?$/.exec(text) ?? [];
  const host = bracketed && isIPv6(bracketed) ? parseIPv6(bracketed) : parseHost(plain);
  const port = Number(digits ?? usual.port);
  return host && port >= 1 && port <= 65_535 ? { ...usual, host, port } : null;
}

/** Gives the shortest form. A zone, as in `fe80::1%en0`, stays as typed. */
function parseIPv6(text: string): string {
  return text.replace(/^[^%]+/, (address) => new URL(`ws://[${address}]`).hostname.slice(1, -1));
}

function parseHost(text: string): string | null {
  // A URL parser would read 192.168.1 as 192.168.0.1 and 010 as 8, and so dial a machine that nobody meant.
  if (/^\d+(\.\d+){3}$/.test(text)) {
    const parts = text.split('.').map(Number);
    return parts.every((part) => part <= 255) ? parts.join('.') : null;
  }
  const name = /^[\p{L}\p{M}\p{N}_.-]+$/u.test(text) ? domainToASCII(text) : '';
  return /^([\w-]{1,63}\.)*[\w-]{1,63}\.?$/.test(name) && /[a-z]/.test(name) ? name : null;
}
