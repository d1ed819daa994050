import { RANGES } from '@longbar/engine';
import { LIMITS, type WindowPlan } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { describeRanking, formatNumber } from '../text/describe';
import { Choice, range } from '../ui/choice';

const MINUTES = [2, 5, 10, 15, 20, 30, 45, 60, 90, 120];
const MARKS = [10_000, 50_000, 100_000, 250_000, 500_000, 1_000_000];
const EVERYONE = 0;

/** A number is a mark to count games over. */
type Ranking = 'best' | 'best-three' | number;

interface Props {
  value: WindowPlan;
  onChange(plan: WindowPlan): void;
}

/** `serve` can set a value that is not on offer. */
function including(values: readonly number[], value: number): number[] {
  return [...new Set([...values, value])].sort((a, b) => a - b);
}

/** The length of a qualifying window, and how it ranks. */
export function WindowFields({ value, onChange }: Props): ReactElement {
  const { t } = useTranslation();
  const { minutes, rankBy, mark } = value;
  const withRanking = (each: Ranking): WindowPlan =>
    typeof each === 'number' ? { ...value, rankBy: 'over', mark: each } : { ...value, rankBy: each };
  return (
    <>
      <Choice
        label={t('window.minutes')}
        value={minutes}
        values={including(MINUTES, minutes)}
        onChange={(each) => onChange({ ...value, minutes: each })}
      />
      <Choice<Ranking>
        label={t('window.rankBy')}
        value={rankBy === 'over' ? mark : rankBy}
        values={['best', 'best-three', ...including(MARKS, mark)]}
        text={(each) => describeRanking(t, withRanking(each))}
        onChange={(each) => onChange(withRanking(each))}
      />
    </>
  );
}

/** The level of a player's next game in a window. */
export function WindowLevel(props: { value: number; onChange(level: number): void }): ReactElement {
  const { t } = useTranslation();
  return <Choice {...props} label={t('options.level')} values={range(RANGES.startLevel)} />;
}

/** How many go on from a window. `most` is the largest number that leaves anyone out. */
export function CutField({ value, onChange, most = LIMITS.entrants - 1 }: Props & { most?: number }): ReactElement {
  const { t } = useTranslation();
  const cut = value.cut ?? EVERYONE;
  return (
    <Choice
      label={t('window.cut')}
      value={cut}
      values={including([EVERYONE, ...range({ min: 2, max: most })], cut)}
      text={(each) => (each === EVERYONE ? t('window.everyone') : t('window.bestOf', { number: formatNumber(each) }))}
      onChange={(each) => onChange({ ...value, cut: each === EVERYONE ? null : each })}
    />
  );
}
