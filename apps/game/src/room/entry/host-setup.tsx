import type { Options } from '@longbar/match';
import { type ReactElement, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { tidyCode } from '../../setup/fields';
import { GameFields } from '../../setup/game-fields';
import { Button } from '../../ui/button';
import { Screen } from '../../ui/screen';
import { useServices, useSettings } from '../../ui/services';
import { TextField } from '../../ui/text-field';
import { changed, MatchOptions } from '../options/match-options';
import { PlanOptions } from '../options/plan-options';
import type { EntryProps } from '../room-props';
import { hostRoom } from '../session/endpoints';
import { RoomSession } from '../session/room-session';
import { useRequiredName } from './required-name';

function parsePort(text: string): number | null {
  const port = /^\d+$/.test(tidyCode(text)) ? Number(tidyCode(text)) : 0;
  return port >= 1 && port <= 65_535 ? port : null;
}

export function HostSetup({ onBack, onEnter }: EntryProps): ReactElement {
  const { t } = useTranslation();
  const [{ hosting, port }, changeSettings] = useSettings();
  const services = useServices();
  const { desktop } = services.platform;
  const [fault, setFault] = useState<string | null>(null);
  const { nameField, ifNamed } = useRequiredName();
  const opening = useRef(false);
  const onChange = (change: Partial<Options>): void => changeSettings({ hosting: changed(hosting, change) });
  const open = async (): Promise<void> => {
    if (!desktop || opening.current) return;
    opening.current = true;
    const session = await hostRoom(services, desktop);
    opening.current = false;
    if (session instanceof RoomSession) onEnter(session);
    else setFault(t(`host.faults.${session.fault}`, { port }));
  };
  return (
    <Screen
      title={t('home.host')}
      onBack={onBack}
      actions={
        <>
          <Button first onPress={() => ifNamed(open)}>
            {t('host.open')}
          </Button>
          <MatchOptions options={hosting} onChange={onChange} />
          <PlanOptions options={hosting} onChange={onChange} />
        </>
      }
    >
      <GameFields
        value={hosting}
        onChange={onChange}
        more={
          <TextField
            label={t('host.port')}
            initial={String(port)}
            inputMode="numeric"
            faultOf={(text) => (parsePort(text) ? null : t('host.badPort'))}
            onChange={(text) => {
              setFault(null);
              changeSettings({ port: parsePort(text) ?? port });
            }}
          />
        }
      >
        {nameField}
      </GameFields>
      {fault && (
        <p className="fault" role="alert">
          {fault}
        </p>
      )}
    </Screen>
  );
}
