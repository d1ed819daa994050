import { isSeeded, type Options } from '@longbar/match';

/** Which of the lesser options have any effect in a room. The others are neither offered nor described. */
export function applying(
  { plan }: Options,
  isLocal = false,
): Record<'series' | 'attacks' | 'pausing' | 'pairs', boolean> {
  const isMatch = plan.format === 'winner-stays';
  const hasDuels = isMatch || isSeeded(plan.format);
  return { series: hasDuels, attacks: hasDuels, pausing: hasDuels || isLocal, pairs: isMatch && !isLocal };
}
