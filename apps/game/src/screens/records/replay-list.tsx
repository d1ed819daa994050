import { REPLAY_EXTENSION } from '@longbar/match';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { describeGame, formatDate, formatNumber, formatTime } from '../../language/describe';
import { Button } from '../../menu/button';
import { usePages } from '../../menu/pages';
import { Dialog, Screen } from '../../menu/screen';
import { openReplayFiles } from '../../open-replay';
import { goHome, route } from '../../route';
import { useSignal } from '../../signal';
import { shelf } from '../../stored/files';
import { deleteReplay, exportReplay, keepReplay, loadReplay, reshelveStrays } from '../../stored/replays';
import type { Shelved } from '../../stored/shelf';

function describePlayers({ players }: Shelved): string {
  return players.map(({ name, score }) => `${name} ${formatNumber(score)}`).join(' : ');
}

export function ReplayList(): ReactElement {
  const { t } = useTranslation();
  const { replays } = useSignal(shelf);
  const { shown, pager } = usePages(replays, 6);
  const [pickedId, setPickedId] = useState<string>();
  const picked = replays.find(({ id }) => id === pickedId);
  const chooser = useRef<HTMLInputElement>(null);
  useEffect(() => void reshelveStrays(), []);
  return (
    <Screen
      title={t('home.replays')}
      onBack={() => goHome('replays')}
      actions={<Button onPress={() => chooser.current?.click()}>{t('replays.import')}</Button>}
    >
      {replays.length === 0 && <p className="help empty">{t('replays.none')}</p>}
      {shown.map((replay) => (
        <Button key={replay.id} className="row replay" onPress={() => setPickedId(replay.id)}>
          <span>
            <bdi>{describePlayers(replay)}</bdi>
            <span className="note">{describeGame(t, replay.setup)}</span>
          </span>
          <span className="when">
            <span>{`${replay.kept ? '★ ' : ''}${formatDate(replay.date)}`}</span>
            <span className="note">{formatTime(replay.date)}</span>
          </span>
        </Button>
      ))}
      {pager}
      <input
        ref={chooser}
        type="file"
        hidden
        multiple
        accept={`.${REPLAY_EXTENSION}`}
        onChange={({ target }) => {
          void openReplayFiles(target.files);
          // Or choosing the same file again would be no change.
          target.value = '';
        }}
      />
      {picked && <ReplayMenu replay={picked} onClose={() => setPickedId(undefined)} />}
    </Screen>
  );
}

function ReplayMenu({ replay, onClose }: { replay: Shelved; onClose(): void }): ReactElement {
  const { t } = useTranslation();
  const [doomed, setDoomed] = useState(false);
  const { id, kept } = replay;
  const watch = async (): Promise<void> => {
    const loaded = await loadReplay(id);
    if (loaded) route.set({ screen: 'viewer', replay: loaded });
  };
  return (
    <Dialog title={`${formatDate(replay.date)} ${formatTime(replay.date)}`} className="list" onBack={onClose}>
      <Button onPress={watch}>{t('replays.watch')}</Button>
      <Button onPress={() => keepReplay(id, !kept)}>{t(kept ? 'replays.release' : 'replays.keep')}</Button>
      <Button onPress={() => exportReplay(id)}>{t('replays.export')}</Button>
      <Button onPress={() => (doomed ? deleteReplay(id) : setDoomed(true))}>
        {t(doomed ? 'replays.reallyDelete' : 'replays.delete')}
      </Button>
      <Button onPress={onClose}>{t('menu.back')}</Button>
    </Dialog>
  );
}
