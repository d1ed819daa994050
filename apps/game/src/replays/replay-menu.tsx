import type { Replay } from '@longbar/match';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { IndexEntry } from '../storage/replay-index';
import { formatDate, formatTime } from '../text/describe';
import { describeUnread } from '../text/unread';
import { Button } from '../ui/button';
import { ConfirmButton } from '../ui/confirm';
import { useIsShown } from '../ui/is-shown';
import { ReviewButton } from '../ui/review-button';
import { Dialog } from '../ui/screen';
import { useServices } from '../ui/services';
import { ExportDialog } from './export-dialog';

interface Props {
  replay: IndexEntry;
  onWatch(replay: Replay): void;
  onRace(replay: Replay): void;
  onClose(): void;
}

export function ReplayMenu({ replay, onWatch, onRace, onClose }: Props): ReactElement | null {
  const { t } = useTranslation();
  const { id, kept } = replay;
  const { replays } = useServices();
  const isShown = useIsShown();
  const [peeked, setPeeked] = useState<Replay | null>();
  const [exported, setExported] = useState<Replay>();
  useEffect(() => void replays.peek(id).then(setPeeked), [replays, id]);
  // The buttons must not move once they are shown, and only the file tells whether Review is among them.
  if (peeked === undefined) return null;
  const withReplay = (use: (loaded: Replay) => void) => (): void =>
    void replays.load(id).then((loaded) => loaded && isShown() && use(loaded));
  return (
    <Dialog title={`${formatDate(replay.date)} ${formatTime(replay.date)}`} className="list" onBack={onClose}>
      {peeked?.players.some(({ imported }) => imported) && (
        <p className="help">
          {t('imported.about')}
          <br />
          {describeUnread(t, peeked)}
        </p>
      )}
      <Button onPress={withReplay(onWatch)}>{t('replays.watch')}</Button>
      <Button onPress={withReplay(onRace)}>{t('race.this')}</Button>
      <ReviewButton replay={() => peeked} />
      <Button onPress={() => replays.keep(id, !kept)}>{t(kept ? 'replays.release' : 'replays.keep')}</Button>
      <Button onPress={withReplay(setExported)}>{t('replays.export')}</Button>
      <ConfirmButton question={t('replays.reallyDelete')} onConfirm={() => replays.delete(id)}>
        {t('replays.delete')}
      </ConfirmButton>
      <Button onPress={onClose}>{t('menu.back')}</Button>
      {exported && <ExportDialog replay={exported} onClose={() => setExported(undefined)} />}
    </Dialog>
  );
}
