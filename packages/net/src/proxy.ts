import type { IncomingMessage } from 'node:http';
import { BlockList, isIP, isIPv6 } from 'node:net';

/** A proxy or tunnel that ends TLS in front of a room. */
export interface ReverseProxy {
  /** The origin that guests use, such as `https://club.example`. */
  url: string;
  /** The IP address that its connections come from, unless it runs on the room's own machine. */
  address?: string;
}

const MAPPED_IPV4 = /^::ffff:(?=\d+\.)/i;
/** In groups of 16 bits. A home or a phone is given a whole network of IPv6 addresses. */
const NETWORK_LENGTH = 4;

function isSameAddress(a: string, b: string): boolean {
  const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIPv6(address) ? 'ipv6' : 'ipv4');
  const list = new BlockList();
  list.addAddress(a, familyOf(a));
  return list.check(b, familyOf(b));
}

function networkOf(ipv6: string): string {
  const groupsOf = (text = ''): number[] =>
    text.split(':').flatMap((group) => (group ? Number.parseInt(group, 16) : []));
  const [head, tail] = ipv6.split('::');
  const zeros = Array<number>(8 - groupsOf(head).length - groupsOf(tail).length).fill(0);
  return [...groupsOf(head), ...zeros, ...groupsOf(tail)].slice(0, NETWORK_LENGTH).join(':');
}

/**
 * Whom wrong PINs count against. A guest can send an `X-Forwarded-For` of its own, so the header is believed only from
 * the proxy, and only in its last entry, which the proxy wrote.
 */
export function senderOf({ socket, headers }: IncomingMessage, proxy: ReverseProxy | undefined): string {
  const { remoteAddress = '', localAddress } = socket;
  const trusted = proxy && (proxy.address ?? localAddress);
  const forwarded = String(headers['x-forwarded-for']).split(',').at(-1)?.trim().replace(MAPPED_IPV4, '') ?? '';
  if (!trusted || !isIP(forwarded) || !isSameAddress(trusted, remoteAddress)) return remoteAddress;
  return isIPv6(forwarded) ? networkOf(forwarded) : forwarded;
}

/** Whether a request's `Host` header is the proxy's name. Some proxies leave the port out. */
export function isPublicHost(header: string | undefined, proxy: ReverseProxy | undefined): boolean {
  return proxy !== undefined && header?.toLowerCase().replace(/:\d+$/, '') === new URL(proxy.url).hostname;
}
