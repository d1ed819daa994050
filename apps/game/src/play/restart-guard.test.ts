// @vitest-environment happy-dom
import { act, renderHook } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { isGoodGame, useRestartGuard } from './restart-guard';

test.each([
  ['a bad opening', { lines: 2, score: 3000 }, 0, false],
  ['a game far from the best', { lines: 20, score: 49_000 }, 100_000, false],
  ['a game at half of the best', { lines: 20, score: 50_000 }, 100_000, true],
  ['a long game', { lines: 30, score: 20_000 }, 900_000, true],
  ['a game that has ended', { lines: 99, score: 500_000, ending: 'topout' }, 0, false],
])('whether Restart asks again in %s', (_, result, best, asks) => {
  expect(isGoodGame({ ending: null, ...result }, best)).toBe(asks);
});

test('a good game is restarted only by a second press that comes soon', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const restart = vi.fn();
  const { result } = renderHook(() => useRestartGuard(() => true, restart));
  act(() => result.current.press());
  act(() => vi.advanceTimersByTime(2000));
  expect(result.current.notice).toBeNull();
  act(() => result.current.press());
  expect(restart).not.toHaveBeenCalled();
  act(() => result.current.press());
  expect(restart).toHaveBeenCalledOnce();
});
