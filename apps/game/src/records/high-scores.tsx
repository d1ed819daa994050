import { useStore } from '@nanostores/react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Category, sameCategory, tableOf } from '../storage/scores';
import { describeCustomRules, describeRules, formatDate, formatNumber } from '../text/describe';
import { Choice } from '../ui/choice';
import { useServices, useSettings } from '../ui/services';
import { RecordTable } from './record-table';

export function HighScores(): ReactElement {
  const { t } = useTranslation();
  const all = useStore(useServices().scores.store).scores;
  const [{ solo }] = useSettings();
  const categories = [solo, ...all.map(({ setup }) => setup)].filter(
    (category, index, list) => list.findIndex((other) => sameCategory(other, category)) === index,
  );
  const [category, setCategory] = useState<Category>(solo);
  return (
    <>
      <Choice<Category>
        label={t('records.table')}
        value={category}
        values={categories}
        text={(each) => `${describeRules(t, each)} · ${t('stage.mode', { mode: each.mode })}`}
        onChange={setCategory}
      />
      <p className="note">{describeCustomRules(t, category.rules)}</p>
      <RecordTable
        rows={tableOf(all, category)}
        keyOf={({ id }) => id}
        empty={t('records.noScores')}
        columns={{
          rank: (_, index) => index + 1,
          name: ({ name }) => <bdi>{name}</bdi>,
          score: ({ score }) => formatNumber(score),
          lines: ({ lines }) => formatNumber(lines),
          level: ({ setup, level }) => (level === setup.level ? level : `${setup.level}-${level}`),
          date: ({ date }) => formatDate(date),
        }}
      />
    </>
  );
}
