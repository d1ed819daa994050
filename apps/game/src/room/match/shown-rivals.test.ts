import fc from 'fast-check';
import { atom } from 'nanostores';
import { expect, test, vi } from 'vitest';
import { fakeTimers } from '../../app/services.fixture';
import { shownRivals } from './shown-rivals';

test('new rivals come one after each frame, nobody is shown twice, and three frames bring them all', () => {
  fakeTimers();
  const anyRivals = fc.uniqueArray(fc.nat(6), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(anyRivals, anyRivals, (first, next) => {
      const [wanted, frame] = [atom(first), atom(0)];
      const shown = shownRivals(wanted, frame);
      const stop = shown.listen((now, before) => {
        expect(now.filter((id, position) => id !== before[position])).toHaveLength(1);
        expect(new Set(now).size).toBe(3);
      });
      wanted.set(next);
      for (const number of [1, 2, 3]) {
        const before = shown.get();
        frame.set(number);
        expect(shown.get()).toBe(before);
        vi.advanceTimersByTime(16);
      }
      expect(new Set(shown.get())).toEqual(new Set(next));
      stop();
    }),
  );
});
