import { hostname, type NetworkInterfaceInfo } from 'node:os';
import { systemInterfaces } from './adapters';
import { parseAddress } from './address';
import { isLoopback } from './loopback';

/** What routers and mDNS put after a machine's name. Nobody outside the LAN can answer for a name that ends so. */
const LOCAL_DOMAINS = ['', '.local', '.lan', '.home', '.home.arpa', '.internal', '.localdomain', '.fritz.box'];

interface Machine {
  name: string;
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>;
}

/**
 * Whether a request's `Host` header names this machine. Another site can point a name of its own at this address, and
 * its page would then pass for the room's. `given` is the address or name that the room was told to listen on.
 */
export function isOwnHost(
  header: string | undefined,
  given: string | undefined,
  { name, interfaces }: Machine = { name: hostname(), interfaces: systemInterfaces() },
): boolean {
  const hostIn = (text = ''): string | undefined => parseAddress(text)?.host.replace(/\.$|%.*/, '');
  const host = hostIn(header);
  const names = LOCAL_DOMAINS.map((domain) => name.replace(/\..*/, '') + domain);
  const addresses = Object.values(interfaces).flatMap((list = []) => list.map(({ address }) => address));
  return host !== undefined && (isLoopback(host) || [given, name, ...names, ...addresses].map(hostIn).includes(host));
}
