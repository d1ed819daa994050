import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button';
import { Layer, useMenu } from '../../ui/layer';
import type { RoomSession } from '../session/room-session';

/** Shown under the wells once only CPUs are left in Versus. Going back opens the match's menu. */
export function SkipOffer({ session, onMenu }: { session: RoomSession; onMenu(): void }): ReactElement {
  const { t } = useTranslation();
  const [skipping, setSkipping] = useState(false);
  const menu = useMenu<HTMLDivElement>({ onBack: onMenu, guarded: true });
  const skip = async (): Promise<void> => {
    setSkipping(true);
    await session.skip();
    setSkipping(false);
  };
  return (
    <Layer className="ribbon at-foot">
      <div ref={menu} className="actions">
        <Button first aria-disabled={skipping} onPress={() => skipping || skip()}>
          {t(skipping ? 'match.skipping' : 'match.skip')}
        </Button>
        <Button onPress={onMenu}>{t('match.menu')}</Button>
      </div>
    </Layer>
  );
}
