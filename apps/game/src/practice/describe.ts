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

/** How early or late the piece was, and what tapping would have done it. */
export function describeReach(t: TFunction, { margin, neededRate }: ReachOutcome): string[] {
  const timing =
    margin === null
      ? t('reach.astray')
      : margin === 0
        ? t('reach.exact')
        : t(margin > 0 ? 'reach.early' : 'reach.late', { count: Math.abs(margin) });
  // The rate is rounded up, since any slower rate would miss.
  const rate = neededRate === null ? null : formatNumber(Math.ceil(10 * neededRate) / 10, 1);
  return [timing, rate === null ? t('reach.noRate') : t('reach.rate', { rate })];
}
