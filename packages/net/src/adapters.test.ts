import { expect, test } from 'vitest';
import { lanAddresses, reachableAt, usableAdapters } from './adapters';

function adapter(address, mac = 'a4:83:e7:00:00:01') {
  return { address, mac, family: address.includes(':') ? 'IPv6' : 'IPv4', internal: address === '127.0.0.1' };
}

test('real adapters come before VPNs and virtual ones, and IPv4 before IPv6', () => {
  const adapters = usableAdapters({
    lo: [adapter('127.0.0.1')],
    'vEthernet (WSL)': [adapter('172.20.0.1')],
    'Ethernet 3': [adapter('192.168.56.1', '0a:00:27:00:00:05')],
    office: [adapter('10.8.0.2', '00:00:00:00:00:00')],
    'Wi-Fi': [adapter('fe80::1'), adapter('fd00::5'), adapter('10.0.0.5')],
    Ethernet: [adapter('169.254.3.4')],
  });
  const real = ['10.0.0.5', '169.254.3.4', 'fd00::5'];
  expect(adapters.map(({ address }) => address)).toEqual([...real, '192.168.56.1', '10.8.0.2', '172.20.0.1']);
});

test.each([
  ['::', ['10.0.0.5', 'fd00::5'], []],
  ['0.0.0.0', ['10.0.0.5'], []],
  ['10.0.0.5', ['10.0.0.5'], []],
  ['fe80::1%en0', ['fe80::1%en0'], []],
  ['127.0.0.1', ['127.0.0.1'], ['127.0.0.1']],
])('a room bound to %s is at %j, and with no network at %j', (bound, connected, alone) => {
  const lo = [adapter('127.0.0.1')];
  expect(reachableAt(bound, { lo, en0: ['fe80::1', 'fd00::5', '10.0.0.5'].map((it) => adapter(it)) })).toEqual(
    connected,
  );
  expect(reachableAt(bound, { lo })).toEqual(alone);
});

test('on loopback only, there is one address', () => {
  expect(lanAddresses()).toEqual(['127.0.0.1']);
});
