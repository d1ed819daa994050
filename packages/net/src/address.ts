import { isIPv6 } from 'node:net';
import { domainToASCII } from 'node:url';
import { DEFAULT_PORT } from '@longbar/match';

export interface Address {
  /** A name in ASCII, or an IP address without brackets. */
  host: string;
  port: number;
}

export function formatAddress({ host, port }: Address): string {
  return isIPv6(host) ? `[${host}]:${port}` : `${host}:${port}`;
}

/** Reads an address as a player typed or pasted it. `null` if the text is not an address. */
export function parseAddress(typed: string): Address | null {
  const text = typed
    .normalize('NFKC')
    // What a Japanese keyboard gives for a full stop and a hyphen.
    .replaceAll('。', '.')
    .replace(/(?<=\w)[ー−]/g, '-')
    .trim()
    .replace(/^(ws|http):\/\//i, '')
    .replace(/\/([?#].*)?$/, '');
  if (isIPv6(text)) return { host: parseIPv6(text), port: DEFAULT_PORT };
  const [, bracketed, plain = '', digits] = /^(?:\[(.+)\]|([^:]+))(?::(\d+))?$/.exec(text) ?? [];
  const host = bracketed && isIPv6(bracketed) ? parseIPv6(bracketed) : parseHost(plain);
  const port = Number(digits ?? DEFAULT_PORT);
  return host && port >= 1 && port <= 65_535 ? { host, port } : null;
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
