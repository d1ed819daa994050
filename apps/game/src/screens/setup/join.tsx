import { type Farewell, LIMITS } from '@longbar/match';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../menu/button';
import { Screen } from '../../menu/screen';
import { TextField } from '../../menu/text-field';
import { platform } from '../../platform';
import { joinRoom } from '../../play/venues';
import { goHome, route } from '../../route';
import { changeSettings, useSettings } from '../../stored/files';
import { describeFarewell } from '../room/farewell';
import { NameField, tidyCode } from './fields';
import { FoundRooms } from './found-rooms';

const PIN_REFUSALS: Farewell['reason'][] = ['pin-needed', 'wrong-pin', 'wait-for-pin'];

interface Attempt {
  address: string;
  pin: string | undefined;
}

/** Dials for each attempt, and goes to the room if it is let in. Gives the reason if it is not. */
function useAttempt(attempt: Attempt | null): Farewell | null {
  const [failure, setFailure] = useState<{ attempt: Attempt; farewell: Farewell } | null>(null);
  useEffect(() => {
    if (!attempt) return undefined;
    const party = joinRoom(attempt.address, attempt.pin);
    const stop = party.client.subscribe(() => {
      const { state } = party.client;
      stop();
      if (state.kind === 'gone') setFailure({ attempt, farewell: state.farewell });
      else route.set({ screen: 'room', party });
    });
    return () => {
      stop();
      if (route.value.screen !== 'room') void party.leave();
    };
  }, [attempt]);
  return failure?.attempt === attempt ? (failure?.farewell ?? null) : null;
}

export function Join(): ReactElement {
  const { t } = useTranslation();
  const { desktop } = platform;
  const settings = useSettings();
  const [attempt, setAttempt] = useState<Attempt | null>(null);
  const [pin, setPin] = useState('');
  const [picked, setPicked] = useState('');
  const farewell = useAttempt(attempt);
  const asksForPin = Boolean(attempt && (farewell ? PIN_REFUSALS.includes(farewell.reason) : attempt.pin));
  const typed = desktop ? settings.address : location.host;
  const join = (address: string): void => {
    if (desktop) changeSettings({ address });
    setAttempt({ address, pin: (address === attempt?.address && tidyCode(pin)) || undefined });
  };
  const pick = (address: string): void => {
    setPicked(address);
    join(address);
  };
  return (
    <Screen
      title={t('home.join')}
      onBack={() => goHome('join')}
      actions={
        <Button first={typed !== ''} onPress={() => join(typed)}>
          {t('join.join')}
        </Button>
      }
    >
      {desktop && <FoundRooms findRooms={desktop.findRooms} onPick={pick} />}
      <NameField />
      {desktop && (
        <TextField
          key={picked}
          label={t('join.address')}
          initial={typed}
          first
          inputMode="url"
          maxLength={300}
          placeholder={t('join.addressExample')}
          onChange={(address) => changeSettings({ address })}
          onSubmit={() => join(typed)}
        />
      )}
      {asksForPin && (
        <TextField
          label={t('room.pin')}
          initial={pin}
          grabsFocus
          maxLength={LIMITS.pinLength}
          onChange={setPin}
          onSubmit={() => join(typed)}
        />
      )}
      <p className={farewell ? 'fault status' : 'status'} role="status">
        {farewell ? describeFarewell(t, farewell) : attempt && t('join.joining', { address: attempt.address })}
      </p>
    </Screen>
  );
}
