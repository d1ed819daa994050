import { formatReplay, REPLAY_EXTENSION, type Replay } from '@longbar/match';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { succeeded } from '../storage/file/retry';
import type { IndexEntry } from '../storage/replay-index';
import { formatDate, formatTime } from '../text/describe';
import { Button } from '../ui/button';
import { ConfirmButton } from '../ui/confirm';
import { ReviewButton } from '../ui/review-button';
import { Dialog } from '../ui/screen';
import { useServices } from '../ui/services';
import { drillOf } from './drill-name';

interface Props {
  replay: IndexEntry;
  onWatch(replay: Replay): void;
  onClose(): void;
}

export function ReplayMenu({ replay, onWatch, onClose }: Props): ReactElement | null {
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
