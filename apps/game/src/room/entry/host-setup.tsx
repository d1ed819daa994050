import { NO_HANDICAP, tidyCode } from '@longbar/match';
import { type ReactElement, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { About } from '../../ui/about';
import { Button } from '../../ui/button';
import { Dialog, Screen } from '../../ui/screen';
import { useServices, useSettings } from '../../ui/services';
import { TextField } from '../../ui/text-field';
import { type Purpose, SETTING_OF } from '../options/purpose';
import { PurposeTabs } from '../options/purpose-tabs';
import { RoomFields } from '../options/room-fields';
import type { EntryProps } from '../room-props';
import { hostRoom } from '../session/endpoints';
import { giveFirstHandicaps } from '../session/handicaps';
import { RoomSession } from '../session/room-session';
import { HandicapLine, HandicapPanel } from './handicap-panel';
import { useRequiredName } from './required-name';

/** The keys in the settings of the handicaps of a match's first two players. */
const ROLES = ['host', 'guest'] as const;

function parsePort(text: string): number | null {
  const port = /^\d+$/.test(tidyCode(text)) ? Number(tidyCode(text)) : 0;
  return port >= 1 && port <= 65_535 ? port : null;
}

export function HostSetup({ onBack, onEnter }: EntryProps): ReactElement {
  const { t } = useTranslation();
  const [settings, changeSettings] = useSettings();
  const [purpose, setPurpose] = useState<Purpose>('match');
  const { port, handicaps, [SETTING_OF[purpose]]: options } = settings;
  const services = useServices();
  const { desktop } = services.platform;
  const [fault, setFault] = useState<string | null>(null);
  const { nameField, ifNamed } = useRequiredName();
  const opening = useRef(false);
  const [atHandicaps, setAtHandicaps] = useState(false);
  const roles = purpose === 'match' ? ROLES : [];
  const players = roles.map((key) => ({ key, name: t(`host.roles.${key}`), handicap: handicaps[key] ?? NO_HANDICAP }));
  const open = async (): Promise<void> => {
    if (!desktop || opening.current) return;
    opening.current = true;
    const session = await hostRoom(services, desktop, options);
    opening.current = false;
    if (session instanceof RoomSession) {
      giveFirstHandicaps(
        session.client,
        players.map(({ handicap }) => handicap),
      );
      onEnter(session);
    } else setFault(t(`host.faults.${session.fault}`, { port }));
  };
  return (
    <Screen
      title={t('home.host')}
      onBack={onBack}
      besideTitle={<PurposeTabs value={purpose} onChange={setPurpose} />}
      actions={
        <Button first onPress={() => ifNamed(open)}>
          {t('host.open')}
        </Button>
      }
    >
      <RoomFields
        purpose={purpose}
        value={options}
        onChange={(change) => changeSettings({ [SETTING_OF[purpose]]: { ...options, ...change } })}
        more={
          <>
            {players.length > 0 && (
              <Button className="row" aria-description={t('host.handicaps')} onPress={() => setAtHandicaps(true)}>
                {t('handicap.edit')}
              </Button>
            )}
            <TextField
              label={t('host.port')}
              about={t('options.about.port')}
              initial={String(port)}
              inputMode="numeric"
              faultOf={(text) => (parsePort(text) ? null : t('host.badPort'))}
              onChange={(text) => {
                setFault(null);
                changeSettings({ port: parsePort(text) ?? port });
              }}
            />
          </>
        }
      >
        {nameField}
      </RoomFields>
      <HandicapLine players={players} options={options} />
      {atHandicaps && (
        <Dialog title={t('handicap.of')} onBack={() => setAtHandicaps(false)} closeLabel={t('menu.done')}>
          <HandicapPanel players={players} options={options} />
          <About />
        </Dialog>
      )}
      {fault && (
        <p className="fault" role="alert">
          {fault}
        </p>
      )}
    </Screen>
  );
}
