import type { TFunction } from 'i18next';
import { DRILL_FIGURES } from '../storage/practice';
import { formatNumber } from '../text/describe';
import type { DrillName } from './drills';
import type { Outcome } from './exercise';
import type { ReachOutcome } from './reach';

/** A drill's figure, without its unit. */
export function formatFigure(drill: DrillName, figure: number | null): string {
  return figure === null ? '-' : formatNumber(figure, drill === 'tapTest' ? 1 : 0);
}

export function figureName(t: TFunction, drill: DrillName): string {
  return t(`practice.units.${DRILL_FIGURES[drill].unit}`);
}

export function isReach(outcome: Outcome): outcome is ReachOutcome {
  return 'margin' in outcome;
}

function describeTiming(t: TFunction, margin: number | null): string {
  if (margin === null) return t('reach.astray');
  return margin === 0 ? t('reach.exact') : t(margin > 0 ? 'reach.early' : 'reach.late', { count: Math.abs(margin) });
}

/** How early or late the piece was, which taps the rules refused, and what would have done it within the rules. */
export function describeReach(t: TFunction, outcome: ReachOutcome): string[] {
  const { passed, margin, neededRate, fastestRate, refused, remedy } = outcome;
  const fastest = Math.floor(10 * fastestRate) / 10;
  const lines = [describeTiming(t, margin)];
  if (refused > 0) lines.push(t('reach.refused', { taps: refused, rate: formatNumber(fastest, 1) }));
  // The rate is rounded up, since any slower rate would miss, but not past what the rules allow.
  if (neededRate !== null)
    lines.push(t('reach.rate', { rate: formatNumber(Math.min(Math.ceil(10 * neededRate) / 10, fastest), 1) }));
  else if (!passed) lines.push(t(`reach.remedies.${remedy}`));
  return lines;
}
