import { BlockList } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import { isLoopback, isLoopbackOnly, LOOPBACK } from './loopback';

type Interfaces = NodeJS.Dict<NetworkInterfaceInfo[]>;

/** One address of one of this machine's network adapters. */
export type Adapter = NetworkInterfaceInfo & { name: string };

/** Node has no event for a change of network, so the adapters are listed this often, in milliseconds. */
export const POLL_INTERVAL = 1000;

const VIRTUAL_NAME =
  /^(docker|br-|bridge|veth|virbr|vmnet|vbox|lx[cd]|cni|podman|u?tun|tap|wg|zt|ham|ppp|ipsec|awdl|llw)|vpn|virtual|vmware|tailscale|zerotier|hamachi|wireguard|nordlynx/i;
/** Tunnels have an all-zero hardware address. The other two prefixes are host adapters of VirtualBox and VMware. */
const VIRTUAL_MAC = /^(00:00:00:00:00:00|0a:00:27|00:50:56:c0)/i;
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

/** The lower the rank, the likelier that a friend on the same LAN can reach the adapter. */
function rank({ name, mac, family, address }: Adapter): number {
  const virtual = VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac) ? 10 : 0;
  if (family === 'IPv6') return virtual + 5;
  // Two machines joined directly by a cable have only link-local addresses.
  if (address.startsWith('169.254.')) return virtual + 4;
  const range = PRIVATE_RANGES.findIndex((pattern) => pattern.test(address));
  return virtual + (range < 0 ? PRIVATE_RANGES.length : range);
}

/** The likeliest to be reachable first. Link-local IPv6 is left out, since it needs a zone of the guest's machine. */
export function usableAdapters(interfaces: Interfaces = systemInterfaces()): Adapter[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => addresses.map((address) => ({ ...address, name })))
    .filter(({ internal, address }) => !internal && !/^fe80:/i.test(address))
    .sort((a, b) => rank(a) - rank(b));
}

export function systemInterfaces(): Interfaces {
  try {
    return networkInterfaces();
  } catch {
    // Some sandboxes forbid listing the adapters.
    return {};
  }
}

/** The addresses to read out to a friend. With no network, only the loopback address. */
export function lanAddresses(only?: Adapter['family']): string[] {
  const adapters = isLoopbackOnly() ? [] : usableAdapters();
  const addresses = adapters.filter(({ family }) => family === (only ?? family)).map(({ address }) => address);
  return addresses.length > 0 ? [...new Set(addresses)] : [LOOPBACK];
}

/** The addresses of a server that is bound to an address, the likeliest first. Empty with no network. */
export function reachableAt(bound: string, interfaces: Interfaces = systemInterfaces()): string[] {
  if (bound === '::' || bound === '0.0.0.0') {
    const adapters = usableAdapters(interfaces).filter(({ family }) => bound === '::' || family === 'IPv4');
    return [...new Set(adapters.map(({ address }) => address))];
  }
  const present = Object.values(interfaces).flatMap((list = []) => list.map(({ address }) => address));
  return isLoopback(bound) || present.includes(bound.replace(/%.*/, '')) ? [bound] : [];
}

/** The index of the first adapter whose subnet holds an IPv4 address, or an index past the end if none does. */
export function nearness(address: string, adapters: readonly Adapter[]): number {
  const place = adapters.findIndex((adapter) => {
    if (adapter.family !== 'IPv4' || !adapter.cidr) return false;
    const subnet = new BlockList();
    subnet.addSubnet(adapter.address, Number(adapter.cidr.split('/')[1]));
    return subnet.check(address);
  });
  return place < 0 ? adapters.length : place;
}
