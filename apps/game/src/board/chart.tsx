import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { formatNumber } from '../text/describe';
import { type Curve, drawChart, extentOf } from './draw/chart';
import { Picture } from './live';

export function Chart({ curves, height }: { curves: readonly Curve[]; height: number }): ReactElement {
  const { t } = useTranslation();
  const { lines, score } = extentOf(curves);
  return (
    <figure className="chart">
      <span className="note">{t('summary.chartScore', { score: formatNumber(score) })}</span>
      <Picture width={150} height={height} label={t('summary.chart')} draw={(pen) => drawChart(pen, curves)} />
      <span className="note">{t('summary.chartLines', { lines: formatNumber(lines) })}</span>
    </figure>
  );
}
