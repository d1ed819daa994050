import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { describeCustomRules, describeRules, formatDate, formatNumber } from '../../language/describe';
import { Choice } from '../../menu/choice';
import { useSignal } from '../../signal';
import { scores, useSettings } from '../../stored/files';
import { type Category, sameCategory, tableOf } from '../../stored/scores';
import { RecordTable } from './record-table';

export function HighScores(): ReactElement {
  const { t } = useTranslation();
  const all = useSignal(scores).scores;
  const { solo } = useSettings();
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
