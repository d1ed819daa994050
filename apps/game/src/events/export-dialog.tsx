import { type EventRecord, formatResults, type Match, type RoomEvent, resultsOf } from '@longbar/match';
import { PAGE_WRITER, type PageWriterModule } from '@longbar/platform';
import { type ReactElement, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { succeeded } from '../storage/file/retry';
import { idOfGame } from '../storage/replay-index';
import { Button } from '../ui/button';
import { Dialog } from '../ui/screen';
import { useServices } from '../ui/services';
import styles from './export-dialog.module.css';

const FILES = {
  page: 'longbar-results.html',
  workbook: 'longbar-results.xlsx',
  table: 'longbar-table.csv',
  matches: 'longbar-matches.csv',
  json: 'longbar-results.json',
};
type Kind = keyof typeof FILES;

export interface ExportProps {
  event: RoomEvent;
  /** The id of the room that it was played in, and that room's open matches. */
  room: string;
  open?: readonly Match[];
  /** In a room: asks it for a game that is not in the list of replays. */
  borrowReplay?: EventRecord['replayOf'];
}

/** Each kind of file has its writer loaded on first use. */
export function ExportDialog({
  event,
  room,
  open,
  borrowReplay,
  onClose,
}: ExportProps & { onClose(): void }): ReactElement {
  const { t, i18n } = useTranslation();
  const { platform, notices, replays } = useServices();
  const [making, setMaking] = useState<Kind>();
  const isBusy = useRef(false);

  async function page(): Promise<string> {
    const { createPageWriter }: PageWriterModule = await import(/* @vite-ignore */ `/${PAGE_WRITER}`);
    const replayOf: EventRecord['replayOf'] = async (game) => {
      const id = idOfGame(replays.ids, room, game);
      return (id && (await replays.peek(id))) || (borrowReplay?.(game) ?? null);
    };
    const { html, missing } = await createPageWriter([i18n.language])({ room, event, replayOf });
    if (missing > 0) notices.post('export', (words) => words('page.missing', { missing }));
    return html;
  }

  const writers: Record<Kind, () => Promise<string | Uint8Array<ArrayBuffer>>> = {
    page,
    workbook: async () => (await import('./workbook')).workbookOf(t, event),
    table: async () => (await import('./csv')).tableAsCsv(resultsOf(event, room, open)),
    matches: async () => (await import('./csv')).matchesAsCsv(resultsOf(event, room, open)),
    json: async () => formatResults(resultsOf(event, room, open)),
  };

  async function save(kind: Kind): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    setMaking(kind);
    try {
      succeeded(await platform.saveFile(FILES[kind], await writers[kind]()), notices);
    } catch (error) {
      // A browser gets a writer from the room, which may have closed.
      notices.post('export', (words) => words('page.failed'));
      platform.desktop?.log(String(error));
    }
    isBusy.current = false;
    setMaking(undefined);
  }

  return (
    <Dialog title={t('event.export')} className="wide" onBack={onClose} closeLabel={t('menu.done')}>
      {(['page', 'workbook'] as const).map((kind) => (
        <Button
          key={kind}
          className="row explained"
          aria-description={t(`event.exportsAbout.${kind}`)}
          onPress={() => save(kind)}
        >
          {t(`event.exports.${kind}`)}
          <span className="help" aria-hidden>
            {making === kind ? t('page.making') : t(`event.exportsAbout.${kind}`)}
          </span>
        </Button>
      ))}
      <div className={styles.others}>
        {(['table', 'matches', 'json'] as const).map((kind) => (
          <Button key={kind} className="row" onPress={() => save(kind)}>
            {t(`event.exports.${kind}`)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
