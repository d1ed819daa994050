import { isIP } from 'node:net';
import { formatAddress, parseAddress, type ReverseProxy } from '@longbar/net';
import type { Option } from 'commander';
import { checkedFlag } from '../flags';
import { Fault } from '../output';

export interface ProxyFlags {
  publicUrl?: string;
  proxy?: string;
}

function originIn(text: string): string | undefined {
  const address = /[?#%]/.test(text) ? null : parseAddress(text);
  return address?.secure && formatAddress(address);
}

export function proxyFlags(): Option[] {
  return [
    checkedFlag(
      '--public-url <URL>',
      'Run behind a proxy or tunnel that has this https:// address',
      (text) => !originIn(text) && `is "${text}"; use https:// and a name with no path, such as https://club.example`,
      originIn,
    ),
    checkedFlag(
      '--proxy <ADDRESS>',
      'The IP address of that proxy, if it is not on this machine',
      (text) => !isIP(text) && `is "${text}"; use the IP address that the proxy connects from`,
    ),
  ];
}

export function proxyOf({ publicUrl, proxy }: ProxyFlags): ReverseProxy | undefined {
  if (publicUrl !== undefined) return { url: publicUrl, address: proxy };
  if (proxy !== undefined) throw new Fault('--proxy needs --public-url');
  return undefined;
}
