import type { Mode, Region } from '@longbar/engine';
import { useStore } from '@nanostores/react';
import type { TFunction } from 'i18next';
import { type ReactElement, use, useEffect, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { categoriesIn, categoryKey, gamesIn, seededWith, timesOnOldScale } from '../storage/progress';
import { describeRulesKey, formatDate, formatNumber, formatPercent } from '../text/describe';
import { Choice } from '../ui/choice';
import { RegradeContext } from '../ui/review-button';
import { useNarrow, useServices, useSettings } from '../ui/services';
import { BarChart, lastThatFit } from './bar-chart';
import { levelsPlayed, progressAt, type Summary } from './progress-figures';
import styles from './progress-tab.module.css';

function describeCategory(t: TFunction, key: string): string {
  const [rules, region, mode, dasOnly] = key.split('/') as [string, Region, Mode, string?];
  return `${describeRulesKey(t, dasOnly ? `${rules}+das` : rules, region)} · ${t('stage.mode', { mode })}`;
}

function formatScore(score: number | null): string {
  return score === null ? '-' : formatNumber(score);
}

/** How many accuracies of an earlier coach are still being worked out again. */
function useRegrading(): number {
  const services = useServices();
  const regrade = use(RegradeContext);
  const [left, setLeft] = useState(0);
  useEffect(() => {
    const leaving = new AbortController();
    if (timesOnOldScale(services.progress.value).length > 0) regrade(services, leaving.signal, setLeft);
    return () => leaving.abort();
  }, [services, regrade]);
  return left;
}

export function ProgressTab(): ReactElement {
  const { t } = useTranslation();
  const { progress: file, scores } = useServices();
  const [{ solo }] = useSettings();
  const narrow = useNarrow();
  const regrading = useRegrading();
  const progress = useStore(file.store);
  useEffect(() => {
    if (!progress.seeded && scores.value.scores.length > 0)
      file.update((before) => seededWith(before, scores.value.scores));
  }, [file, scores, progress.seeded]);
  const [wanted, setWanted] = useState({ category: categoryKey(solo), level: solo.level });
  const categories = useMemo(() => categoriesIn(progress), [progress]);
  const category = categories.includes(wanted.category) ? wanted.category : (categories.at(-1) ?? '');
  const games = useMemo(() => gamesIn(progress, category), [progress, category]);
  const levels = levelsPlayed(games);
  const level = levels.includes(wanted.level) ? wanted.level : games.at(-1)?.level;
  if (level === undefined) return <p className="help empty">{t('progress.none')}</p>;

  const { today, todaysScores, allTime, weeks: allWeeks } = progressAt(games, level, Date.now());
  const chart = { width: narrow ? 120 : 144, height: narrow ? 56 : 30 };
  const weeks = lastThatFit(allWeeks, chart.width);
  const row = (name: string, { games: count, score, best }: Summary): ReactElement => (
    <tr>
      <th scope="row">{name}</th>
      <td>{formatNumber(count)}</td>
      <td>{formatScore(score)}</td>
      <td>{formatScore(best)}</td>
    </tr>
  );
  const weekly = (figure: 'score' | 'fourLineRate' | 'transition', colour: string): ReactElement => (
    <BarChart
      {...chart}
      title={t(`summary.facts.${figure}`)}
      values={weeks.map((week) => week[figure])}
      format={figure === 'fourLineRate' ? formatPercent : formatScore}
      colour={colour}
    />
  );
  return (
    <div className={`fill ${styles.progress}`}>
      <div className="list-controls">
        <Choice
          label={t('options.rules')}
          value={category}
          values={categories}
          text={(key) => describeCategory(t, key)}
          onChange={(key) => setWanted({ category: key, level })}
        />
        <Choice
          label={t('options.level')}
          value={level}
          values={levels}
          onChange={(each) => setWanted({ category, level: each })}
        />
      </div>
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">{t('progress.games')}</th>
            <th scope="col">{t('progress.median')}</th>
            <th scope="col">{t('practice.best')}</th>
          </tr>
        </thead>
        <tbody>
          {row(t('progress.today'), today)}
          {row(t('progress.allTime'), allTime)}
        </tbody>
      </table>
      <div className={styles.charts}>
        <BarChart
          {...chart}
          title={t('progress.todaysScores')}
          values={todaysScores}
          format={formatScore}
          colour="#f8d878"
        />
        {weekly('score', '#3cbcfc')}
        {weekly('fourLineRate', '#58d854')}
        {weekly('transition', '#fca044')}
        <BarChart
          {...chart}
          title={t('review.accuracy')}
          values={weeks.map(({ accuracy }) => accuracy)}
          format={(accuracy) => formatNumber(accuracy, 1)}
          colour="#f878f8"
        />
      </div>
      <p className="help" role="status">
        {regrading > 0
          ? t('progress.regrading', { games: regrading })
          : t('progress.weeks', { date: formatDate(new Date(weeks[0]?.start ?? 0).toISOString()) })}
      </p>
    </div>
  );
}
