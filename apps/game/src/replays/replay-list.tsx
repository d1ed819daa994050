import { formatReplay, REPLAY_EXTENSION, type Replay } from '@longbar/match';
import { useStore } from '@nanostores/react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { succeeded } from '../storage/file/retry';
import type { IndexEntry } from '../storage/replay-index';
import { describeGame, formatDate, formatNumber, formatTime } from '../text/describe';
import { Button } from '../ui/button';
import { Choice } from '../ui/choice';
import { ConfirmButton } from '../ui/confirm';
import { FinalField } from '../ui/final-field';
import { usePages } from '../ui/pages';
import { ReviewButton } from '../ui/review-button';
import { Dialog, Screen } from '../ui/screen';
import { useServices } from '../ui/services';
import { describeDrill, drillOf } from './drill-name';
import { type OnFile, readFiles } from './replay-files';
import styles from './replay-list.module.css';
import { arranged, FILTERS, kindOf, type ListPlace, ORDERS } from './replay-order';

function describePlayers({ players }: IndexEntry): string {
  return players.map(({ name, score }) => `${name}: ${formatNumber(score)}`).join(' · ');
}

interface Props {
  place: ListPlace;
  onPlace(place: ListPlace): void;
  onBack(): void;
  onFile: OnFile;
  onWatch(replay: Replay): void;
}

export function ReplayList({ place, onPlace, onBack, onFile, onWatch }: Props): ReactElement {
  const { t } = useTranslation();
  const { replays: store, platform } = useServices();
  const { replays } = useStore(store.index.store);
  const { order, filter } = place;
  const [pickedId, setPickedId] = useState<string>();
  const picked = replays.find(({ id }) => id === pickedId);
  const chooser = useRef<HTMLInputElement>(null);
  useEffect(() => void store.repairIndex().then(() => store.completeIndex()), [store]);
  return (
    <Screen
      title={t('home.replays')}
      onBack={onBack}
      actions={<Button onPress={() => chooser.current?.click()}>{t('replays.import')}</Button>}
    >
      {replays.length === 0 && <p className="help empty">{t('replays.none')}</p>}
      {replays.length > 0 && (
        <div className="list-controls">
          <Choice
            label={t('replays.show')}
            value={filter}
            values={FILTERS}
            text={(each) => t(`replays.filters.${each}`)}
            onChange={(each) => onPlace({ order, filter: each })}
          />
          <Choice
            label={t('replays.sort')}
            value={order}
            values={ORDERS}
            text={(each) => t(`replays.orders.${each}`)}
            onChange={(each) => onPlace({ order: each, filter })}
          />
        </div>
      )}
      {replays.length > 0 && (
        <Rows
          key={order + filter}
          replays={arranged(replays, place)}
          focused={place.id}
          onPick={(id) => {
            onPlace({ order, filter, id });
            setPickedId(id);
          }}
        />
      )}
      <input
        ref={chooser}
        type="file"
        hidden
        multiple
        // iOS greys out the files of a type that it does not know.
        accept={platform.desktop ? `.${REPLAY_EXTENSION}` : undefined}
        onChange={({ target }) => {
          void readFiles(target.files, onFile);
          // Without this reset, choosing the same file again would fire no change event.
          target.value = '';
        }}
      />
      {picked && <ReplayMenu replay={picked} onWatch={onWatch} onClose={() => setPickedId(undefined)} />}
    </Screen>
  );
}

interface RowsProps {
  replays: IndexEntry[];
  focused: string | undefined;
  onPick(id: string): void;
}

function Rows({ replays, focused, onPick }: RowsProps): ReactElement {
  const { t } = useTranslation();
  const { shown, pager } = usePages(
    replays,
    5,
    replays.findIndex(({ id }) => id === focused),
  );
  return (
    <>
      {replays.length === 0 && <p className="help empty">{t('replays.noneShown')}</p>}
      {shown.map((replay) => (
        <Button
          key={replay.id}
          className={`row fill ${styles.replay}`}
          first={replay.id === focused}
          onPress={() => onPick(replay.id)}
        >
          <FinalField id={replay.id} rules={replay.setup.rules} height={20} />
          <span>
            <bdi>{describePlayers(replay)}</bdi>
            <span className="note">{describeGame(t, replay.setup)}</span>
          </span>
          <span className={styles.when}>
            <span className={styles.kind} data-kind={kindOf(replay)}>
              {replay.kept && '★ '}
              {describeDrill(t, replay) ?? t(`replays.filters.${kindOf(replay)}`)}
            </span>
            <span className="note">{`${formatDate(replay.date)} ${formatTime(replay.date)}`}</span>
          </span>
        </Button>
      ))}
      {pager}
    </>
  );
}

function ReplayMenu({
  replay,
  onWatch,
  onClose,
}: Pick<Props, 'onWatch'> & { replay: IndexEntry; onClose(): void }): ReactElement | null {
  const { t } = useTranslation();
  const { id, kept } = replay;
  const { replays, platform, notices } = useServices();
  const [peeked, setPeeked] = useState<Replay | null>();
  useEffect(() => void replays.peek(id).then(setPeeked), [replays, id]);
  // The buttons must not move once they are shown, and only the file tells whether Review is among them.
  if (peeked === undefined) return null;
  const withReplay = (use: (loaded: Replay) => void) => (): void =>
    void replays.load(id).then((loaded) => loaded && use(loaded));
  const saveFile = async (loaded: Replay): Promise<void> => {
    const scores = loaded.players.map(({ result }) => result.score);
    const name = [loaded.date.slice(0, 10), drillOf(loaded) ?? [], scores].flat().join('-');
    succeeded(await platform.saveFile(`${name}.${REPLAY_EXTENSION}`, formatReplay(loaded)), notices);
  };
  return (
    <Dialog title={`${formatDate(replay.date)} ${formatTime(replay.date)}`} className="list" onBack={onClose}>
      <Button onPress={withReplay(onWatch)}>{t('replays.watch')}</Button>
      <ReviewButton replay={() => peeked} />
      <Button onPress={() => replays.keep(id, !kept)}>{t(kept ? 'replays.release' : 'replays.keep')}</Button>
      <Button onPress={withReplay(saveFile)}>{t('replays.export')}</Button>
      <ConfirmButton question={t('replays.reallyDelete')} onConfirm={() => replays.delete(id)}>
        {t('replays.delete')}
      </ConfirmButton>
      <Button onPress={onClose}>{t('menu.back')}</Button>
    </Dialog>
  );
}
