import { announcementSchema, cleanName, PROTOCOL } from '@longbar/match';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { noticeOf } from './announce';

const ROOM = {
  protocol: PROTOCOL,
  ruleset: 'custom',
  mode: 'A',
  level: 29,
  height: 5,
  firstTo: 5,
  freeSeats: 2,
  locked: false,
};

test('any name fits an entry of a TXT record, and keeps its start', () => {
  const unit = fc.constantFrom('👨🏽‍👩🏽‍👧🏽‍👦🏽', '🏴󠁧󠁢󠁳󠁣󠁴󠁿', '😀', 'さ', '"', 'a');
  const property = fc.property(fc.string({ unit, minLength: 1, maxLength: 12, size: 'max' }), (typed) => {
    const name = cleanName(typed);
    const notice = noticeOf({ ...ROOM, name });
    const heard = announcementSchema.parse(JSON.parse(notice)).name;
    expect(Buffer.byteLength(`notice=${notice}`)).toBeLessThanOrEqual(255);
    expect(name.startsWith(heard)).toBe(true);
    if (Buffer.byteLength(name) <= 48) expect(heard).toBe(name);
  });
  fc.assert(property);
});
