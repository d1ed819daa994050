import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { dismissNotice, type Notice, notices } from '../notices';
import { useSignal } from '../signal';
import { Button } from './button';
import { Layer } from './layer';
import { recoverFocus } from './menus';

/** Long enough to read twice. A notice must go by itself, as it may come in the middle of a game. */
const SHOWN_FOR = 20_000;

export function NoticeBoard(): ReactElement {
  const shown = useSignal(notices);
  useEffect(recoverFocus);
  return (
    <Layer className="notices">
      {shown.map((notice) => (
        <Posted key={notice.topic} notice={notice} />
      ))}
    </Layer>
  );
}

function Posted({ notice }: { notice: Notice }): ReactElement {
  const { t } = useTranslation();
  useEffect(() => {
    const timer = setTimeout(() => dismissNotice(notice), SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div className="panel notice" role="alert">
      <p>{notice.words(t)}</p>
      <Button onPress={() => dismissNotice(notice)}>{t('menu.ok')}</Button>
    </div>
  );
}
