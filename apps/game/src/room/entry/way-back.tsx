import { useStore } from '@nanostores/react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { closeStay, type Stay, staysToOffer } from '../../storage/stays';
import { Button } from '../../ui/button';
import { Layer } from '../../ui/layer';
import { useServices } from '../../ui/services';

/** Two copies of the app on one data folder may each have a stay. */
const MOST_OFFERS = 2;

const takeFocus = (button: HTMLButtonElement | null): void => void setTimeout(() => button?.focus());

/** Offers the rooms that the player did not mean to leave. The menu beneath stays in reach. */
export function WayBack({ onReturn }: { onReturn(stay: Stay): Promise<void> }): ReactElement {
  const { t } = useTranslation();
  const services = useServices();
  const offered = staysToOffer(useStore(services.stays.store).stays, Date.now()).slice(0, MOST_OFFERS);
  const [calling, setCalling] = useState<Stay | null>(null);
  const accept = async (stay: Stay): Promise<void> => {
    if (calling) return;
    setCalling(stay);
    await onReturn(stay);
    setCalling(null);
  };
  const forget = ({ token, port }: Stay): void => {
    closeStay(services.stays, token);
    // A room outlives a page that has crashed.
    if (port) void services.platform.desktop?.stopHosting();
  };
  return (
    <Layer className="notices way-back">
      {offered.map((stay, index) => (
        <div key={stay.token} className="panel notice" role="status">
          <p>{t(calling === stay ? 'join.joining' : stay.port ? 'wayBack.hosted' : 'wayBack.joined', { ...stay })}</p>
          <Button ref={index === 0 ? takeFocus : undefined} onPress={() => accept(stay)}>
            {t(stay.port ? 'wayBack.carryOn' : 'wayBack.rejoin')}
          </Button>
          <Button onPress={() => forget(stay)}>{t('wayBack.forget')}</Button>
        </div>
      ))}
    </Layer>
  );
}
