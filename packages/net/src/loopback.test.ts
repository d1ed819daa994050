import { connect } from 'node:net';
import { describe, expect, test, vi } from 'vitest';
import { dial } from './dial';
import { findRooms } from './find-rooms';

// If the rule under test were broken, still nothing would be dialled.
vi.mock('node:net', async (original) => ({ ...(await original()), connect: vi.fn() }));

describe('with LONGBAR_NETWORK=loopback', () => {
  test.each(['192.0.2.1', '[2001:db8::1]:80', 'party.test', '127.0.0.1.party.test', '0.0.0.0'])(
    '%s is not dialled or looked up',
    async (address) => {
      expect(await new Promise((closed) => dial(address, { closed }))).toBe('loopback-only');
      expect(connect).not.toHaveBeenCalled();
    },
  );

  test('discovery is off', async () => {
    expect(await new Promise(findRooms)).toBeNull();
  });
});
