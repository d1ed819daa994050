import type { Replay } from '@longbar/match';
import { useStore } from '@nanostores/react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MEDAL_SPRITES, PENCIL } from '../art/icons';
import { OtherNameField } from '../setup/fields';
import { type HighScore, levelsOf, nearestTable, sameCategory, type Table, tableOf } from '../storage/scores';
import { describeCustomRules, describeRules, formatDate, formatNumber } from '../text/describe';
import { Button } from '../ui/button';
import { Choice } from '../ui/choice';
import { FinalField } from '../ui/final-field';
import { useIsShown } from '../ui/is-shown';
import { Icon } from '../ui/pictures';
import { Dialog } from '../ui/screen';
import { useNarrow, useServices, useSettings } from '../ui/services';
import styles from './records.module.css';

export interface HighScoresProps {
  /** The id of the score whose replay the player has just come back from. */
  watched: string | undefined;
  onWatch(replay: Replay, id: string): void;
}

const HEADINGS = ['rank', 'name', 'score', 'lines', 'level'] as const;

export function HighScores({ watched, onWatch }: HighScoresProps): ReactElement {
  const { t } = useTranslation();
  const { scores, replays, notices } = useServices();
  const all = useStore(scores.store).scores;
  const [{ solo }] = useSettings();
  const isShown = useIsShown();
  const narrow = useNarrow();
  const [wanted, setWanted] = useState<Table>(all.find(({ id }) => id === watched)?.setup ?? solo);
  const [pointedId, setPointedId] = useState(watched);
  const [renamed, setRenamed] = useState<HighScore>();
  const table = nearestTable(all, wanted);
  const rows = tableOf(all, table);
  const pointed = rows.find(({ id }) => id === pointedId) ?? rows[0];
  if (!pointed) return <p className="help empty">{t('records.noScores')}</p>;
  const categories = all
    .map(({ setup }): Table => setup)
    .filter((category, index, list) => list.findIndex((other) => sameCategory(other, category)) === index);
  const watch = async (id: string): Promise<void> => {
    const listed = replays.index.value.replays.some((entry) => entry.id === id);
    if (!listed) notices.post('replay', (words) => words('records.noReplay'));
    const replay = listed && (await replays.load(id));
    if (replay && isShown()) onWatch(replay, id);
  };
  return (
    <div className={`fill ${styles.highScores}`}>
      <div>
        <div className="list-controls">
          <Choice
            label={t('records.table')}
            value={categories.find((each) => sameCategory(each, table)) ?? table}
            values={categories}
            text={(each) => `${describeRules(t, each)} · ${t('stage.mode', { mode: each.mode })}`}
            onChange={(category) => setWanted({ ...category, level: table.level })}
          />
          <Choice
            label={t('options.level')}
            value={table.level}
            values={levelsOf(all, table)}
            onChange={(level) => setWanted({ ...table, level })}
          />
        </div>
        <p className="note">{describeCustomRules(t, table.rules)}</p>
        <table className={styles.records}>
          <thead>
            <tr>
              {HEADINGS.map((heading) => (
                <th key={heading} scope="col" data-column={heading}>
                  {t(`records.headings.${heading}`)}
                </th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => {
              const medal = MEDAL_SPRITES[index];
              const point = (): void => setPointedId(row.id);
              return (
                <tr key={row.id} onFocus={point} onPointerEnter={point} data-pointed={row === pointed}>
                  <td data-column="rank">
                    <span>
                      {medal && <Icon sprite={medal} />}
                      {index + 1}
                    </span>
                  </td>
                  <td data-column="name">
                    <Button className={styles.watch} first={row.id === watched} onPress={() => watch(row.id)}>
                      {narrow && <FinalField id={row.id} rules={table.rules} height={20} />}
                      <bdi>{row.name}</bdi>
                    </Button>
                  </td>
                  <td data-column="score">{formatNumber(row.score)}</td>
                  <td data-column="lines">{formatNumber(row.lines)}</td>
                  <td data-column="level">{row.level}</td>
                  <td>
                    <Button className={styles.rename} aria-label={t('records.rename')} onPress={() => setRenamed(row)}>
                      <Icon sprite={PENCIL} />
                    </Button>
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      {!narrow && (
        <figure>
          <FinalField id={pointed.id} rules={table.rules} height={140} />
          <figcaption className="help">{formatDate(pointed.date)}</figcaption>
        </figure>
      )}
      {renamed && <Rename score={renamed} onClose={() => setRenamed(undefined)} />}
    </div>
  );
}

/** Done puts the new name on the score and on its replay. */
function Rename({ score, onClose }: { score: HighScore; onClose(): void }): ReactElement {
  const { t } = useTranslation();
  const { scores, replays } = useServices();
  const [name, setName] = useState('');
  const save = (): void => {
    if (name) {
      scores.update((before) => ({
        scores: before.scores.map((each) => (each.id === score.id ? { ...each, name } : each)),
      }));
      void replays.rename(score.id, name);
    }
    onClose();
  };
  return (
    <Dialog title={t('records.rename')} onBack={onClose}>
      <OtherNameField
        label={t('records.headings.name')}
        initial={score.name}
        placeholder={score.name}
        onChange={setName}
        onSubmit={save}
      />
      <div className="actions">
        <Button onPress={save}>{t('menu.done')}</Button>
        <Button effect="menu-back" onPress={onClose}>
          {t('menu.cancel')}
        </Button>
      </div>
    </Dialog>
  );
}
