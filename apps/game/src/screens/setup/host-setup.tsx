import type { Options } from '@longbar/match';
import { type ReactElement, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../menu/button';
import { Screen } from '../../menu/screen';
import { TextField, unlessFieldsObject } from '../../menu/text-field';
import { platform } from '../../platform';
import { Party } from '../../play/party';
import { hostRoom } from '../../play/venues';
import { goHome, route } from '../../route';
import { changeSettings, useSettings } from '../../stored/files';
import { NameField, tidyCode } from './fields';
import { GameFields } from './game-fields';
import { changed, MatchOptions } from './match-options';

function parsePort(text: string): number | null {
  const port = /^\d+$/.test(tidyCode(text)) ? Number(tidyCode(text)) : 0;
  return port >= 1 && port <= 65_535 ? port : null;
}

export function HostSetup(): ReactElement {
  const { t } = useTranslation();
  const { hosting, port } = useSettings();
  const [fault, setFault] = useState<string | null>(null);
  const opening = useRef(false);
  const onChange = (change: Partial<Options>): void => changeSettings({ hosting: changed(hosting, change) });
  const open = async (): Promise<void> => {
    if (!platform.desktop || opening.current) return;
    opening.current = true;
    const party = await hostRoom(platform.desktop);
    opening.current = false;
    if (party instanceof Party) route.set({ screen: 'room', party });
    else setFault(t(`host.faults.${party.fault}`, { port }));
  };
  return (
    <Screen
      title={t('home.host')}
      onBack={() => goHome('host')}
      actions={
        <>
          <Button first onPress={() => unlessFieldsObject(open)}>
            {t('host.open')}
          </Button>
          <MatchOptions options={hosting} onChange={onChange} />
        </>
      }
    >
      <GameFields value={hosting} onChange={onChange}>
        <NameField />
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
      </GameFields>
      {fault && (
        <p className="fault" role="alert">
          {fault}
        </p>
      )}
    </Screen>
  );
}
