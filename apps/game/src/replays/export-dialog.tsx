import { formatReplay, NGF_EXTENSION, REPLAY_EXTENSION, type Replay, type ReplayPlayer } from '@longbar/match';
import { PAGE_WRITER, type PageWriterModule } from '@longbar/platform';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { succeeded } from '../storage/file/retry';
import { Button } from '../ui/button';
import { Dialog } from '../ui/screen';
import { useServices } from '../ui/services';
import { drillOf } from './drill-name';

/** One file that the dialog offers. */
interface Offer {
  kind: 'page' | 'replay' | 'ngf';
  /** A console's recording holds one game, so a replay of two offers one for each player. */
  player?: ReplayPlayer;
}

const EXTENSIONS = { page: 'html', replay: REPLAY_EXTENSION, ngf: NGF_EXTENSION };

/** Asks for the kind of file. A writer that the launch does not need is loaded on first use. */
export function ExportDialog({ replay, onClose }: { replay: Replay; onClose(): void }): ReactElement | null {
  const { t, i18n } = useTranslation();
  const { platform, notices } = useServices();
  const isBusy = useRef(false);

  const [ngf, setNgf] = useState<typeof import('@longbar/match/ngf') | null>();
  useEffect(() => void import('@longbar/match/ngf').then(setNgf, () => setNgf(null)), []);
  // The buttons must not move once they are shown.
  if (ngf === undefined) return null;
  const { players } = replay;
  const offers: Offer[] = [
    { kind: 'page' },
    { kind: 'replay' },
    ...players.filter(({ recording }) => ngf?.fitsNgf(recording)).map((player): Offer => ({ kind: 'ngf', player })),
  ];

  async function contentOf({ kind, player }: Offer): Promise<string | Uint8Array<ArrayBuffer>> {
    if (ngf && player) return ngf.writeNgf(player.recording);
    if (kind === 'replay') return formatReplay(replay);
    const { writeReplayPage }: PageWriterModule = await import(/* @vite-ignore */ `/${PAGE_WRITER}`);
    return writeReplayPage([i18n.language], replay);
  }

  async function save(offer: Offer): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    const scores = (offer.player ? [offer.player] : players).map(({ result }) => result.score);
    const name = [replay.date.slice(0, 10), drillOf(replay) ?? [], scores].flat().join('-');
    try {
      succeeded(await platform.saveFile(`${name}.${EXTENSIONS[offer.kind]}`, await contentOf(offer)), notices);
      onClose();
    } catch (error) {
      // A browser gets a writer from the room, which may have closed.
      notices.post('export', (words) => words('page.failed'));
      platform.desktop?.log(String(error));
    }
    isBusy.current = false;
  }

  return (
    <Dialog title={t('event.export')} className="wide" onBack={onClose} closeLabel={t('menu.cancel')}>
      {offers.map((offer) => {
        const { kind, player } = offer;
        const about = t(`replays.exportsAbout.${kind}`);
        return (
          <Button
            key={player ? players.indexOf(player) : kind}
            className="row explained"
            aria-description={about}
            onPress={() => save(offer)}
          >
            {t(`replays.exports.${kind}`) + (player && players.length > 1 ? `: ${player.name}` : '')}
            <span className="help" aria-hidden>
              {about}
            </span>
          </Button>
        );
      })}
    </Dialog>
  );
}
