import { isCup, type Options } from '@longbar/match';

/** Which of the lesser options have any effect in a room. The others are neither offered nor described. */
export function applying(
  { plan }: Options,
  isLocal = false,
): Record<'series' | 'attacks' | 'pausing' | 'pairs', boolean> {
  const hasDuels = !isCup(plan) && plan.format !== 'qualifier';
  const isMatch = plan.format === 'winner-stays';
  return { series: hasDuels, attacks: hasDuels, pausing: hasDuels || isLocal, pairs: isMatch && !isLocal };
}
