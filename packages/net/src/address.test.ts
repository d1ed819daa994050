import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatAddress, parseAddress } from './address';

test.each([
  ['192.168.1.20', '192.168.1.20:7777'],
  ['  192.168.1.20:8000\n', '192.168.1.20:8000'],
  ['ws://192.168.1.20:8000/', '192.168.1.20:8000'],
  ['HTTP://Anns-PC.local/', 'anns-pc.local:7777'],
  ['http://party:80/#join', 'party:80'],
  ['192.168.001.020', '192.168.1.20:7777'],
  ['　１９２．１６８。１。２０：８０００　', '192.168.1.20:8000'],
  ['ａｎｎーｐｃ', 'ann-pc:7777'],
  ['büro.local', 'xn--bro-hoa.local:7777'],
  ['FD00:0:0::1A', '[fd00::1a]:7777'],
  ['fd00::1:8000', '[fd00::1:8000]:7777'],
  ['[fd00::1]', '[fd00::1]:7777'],
  ['http://[::1]:8000/', '[::1]:8000'],
  ['[fe80::1%en0]:8000', '[fe80::1%en0]:8000'],
  [' HTTPS://Club.Example/?organiser=1f ', 'https://club.example'],
  ['wss://club.example:443', 'https://club.example'],
  ['wss://[::1]:8443/', 'https://[::1]:8443'],
])('%j is dialled as %s', (typed, dialled) => {
  expect(formatAddress(parseAddress(typed))).toBe(dialled);
});

test.each([
  ...['', ' ', 'ws://', ':7777', 'party:', 'party:0', 'party:65536', 'party:x', 'a b', 'a..b', 'ann@party'],
  ...['192.168.1', '7777', '0x7f.1', '192.168.1.256', '1.2.3.4.5', '[party]', '[::1', 'party/room', 'ftp://party'],
])('%j is no address', (typed) => {
  expect(parseAddress(typed)).toBeNull();
});

test('any text is either no address, or one that reads back as itself', () => {
  const part = fc.constantFrom(...'[]:./%- 01aFー。', '::', '255', 'ws://', 'https://', '1.2.3.4', 'xn--');
  const texts = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: part }), fc.ipV6(), fc.ipV4Extended());
  const property = fc.property(texts, (typed) => {
    const address = parseAddress(typed);
    if (address) expect(parseAddress(formatAddress(address))).toEqual(address);
  });
  fc.assert(property, { numRuns: 5000 });
});
