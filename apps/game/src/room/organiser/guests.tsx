import { LIMITS } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PinField, StrengthChoice } from '../../setup/fields';
import { Button } from '../../ui/button';
import { Toggle } from '../../ui/choice';
import { useServices, useSettings } from '../../ui/services';
import type { RoomProps } from '../room-props';

/** Who may come into the room, and the CPUs that the host brings. */
export function Guests({ session, membership: { room } }: RoomProps): ReactElement {
  const { t } = useTranslation();
  const { client } = session;
  const { desktop } = useServices().platform;
  const [{ strength, cpuTaps }] = useSettings();
  const cpus = room.members.filter(({ cpu }) => cpu).length;
  return (
    <>
      <PinField
        initial={client.pin ?? ''}
        placeholder={(room.publicUrl && client.pin) || t('room.noPin')}
        onChange={(pin) => client.send({ type: 'pin', pin: pin ?? null })}
      />
      {/* A host in a browser would shut itself out. */}
      {desktop && (
        <Toggle
          label={t('room.browsers')}
          value={room.browsers}
          onChange={(allowed) => client.send({ type: 'browsers', allowed })}
        />
      )}
      <StrengthChoice />
      <Button
        className="row"
        disabled={room.members.length >= LIMITS.members || session.cpus.length >= LIMITS.entrants}
        onPress={() => session.addCpu({ strength, taps: cpuTaps })}
      >
        {t('room.seatCpu')}
      </Button>
      {cpus > 0 && (
        <p className="help" role="status">
          {t('room.cpus', { cpus })}
        </p>
      )}
    </>
  );
}
