import { isIPv4 } from 'node:net';

export const LOOPBACK = '127.0.0.1';

/** Whether nothing may leave this machine. */
export function isLoopbackOnly(): boolean {
  return process.env.LONGBAR_NETWORK === 'loopback';
}

export function isLoopback(host: string): boolean {
  return host === 'localhost' || host === '::1' || (isIPv4(host) && host.startsWith('127.'));
}
