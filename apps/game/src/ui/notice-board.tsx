import { useStore } from '@nanostores/react';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import type { Notice } from '../text/notices';
import { Button } from './button';
import { Layer } from './layer';
import { useServices } from './services';

/** Milliseconds, enough to read a notice twice. A notice closes by itself, as it may come during a game. */
const SHOWN_FOR = 20_000;

export function NoticeBoard(): ReactElement {
  const { notices, menus } = useServices();
  const shown = useStore(notices.shown);
  useEffect(menus.recoverFocus);
  return (
    <Layer className="notices">
      {shown.map((notice) => (
        <Posted key={notice.topic} notice={notice} />
      ))}
    </Layer>
  );
}

function Posted({ notice }: { notice: Notice }): ReactElement {
  const { notices } = useServices();
  const { t } = useTranslation();
  useEffect(() => {
    const timer = setTimeout(() => notices.dismiss(notice), SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [notices, notice]);
  return (
    <div className="panel notice" role="alert">
      <p>{notice.words(t)}</p>
      <Button onPress={() => notices.dismiss(notice)}>{t('menu.ok')}</Button>
    </div>
  );
}
