import { LIMITS } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../menu/button';
import { Toggle } from '../../menu/choice';
import { usePages } from '../../menu/pages';
import { Dialog } from '../../menu/screen';
import { TextField } from '../../menu/text-field';
import { settings } from '../../stored/files';
import { StrengthChoice, tidyCode } from '../setup/fields';
import type { RoomProps } from './place-buttons';

/** The host's say over who is in the room. */
export function Guests({ party, visit: { room, id }, onClose }: RoomProps & { onClose(): void }): ReactElement {
  const { t } = useTranslation();
  const { client } = party;
  const { shown, pager } = usePages(
    room.members.filter((member) => member.id !== id),
    6,
  );
  const setPin = (text: string): void => {
    party.pin = tidyCode(text).slice(0, LIMITS.pinLength) || undefined;
    client.send({ type: 'pin', pin: party.pin ?? null });
  };
  return (
    <Dialog title={t('room.guests')} className="wide" onBack={onClose} closeLabel={t('menu.done')}>
      <div className="columns">
        <div>
          <TextField
            label={t('room.pin')}
            initial={party.pin ?? ''}
            placeholder={t('room.noPin')}
            maxLength={LIMITS.pinLength}
            onChange={setPin}
          />
          {/* A host in a browser would shut itself out. */}
          {party.venue.kind === 'hosted' && (
            <Toggle
              label={t('room.browsers')}
              value={room.browsers}
              onChange={(allowed) => client.send({ type: 'browsers', allowed })}
            />
          )}
          <StrengthChoice />
          <Button
            className="row"
            disabled={room.members.some(({ cpu }) => cpu)}
            onPress={() => party.bringCpu(settings.value.strength)}
          >
            {t('room.seatCpu')}
          </Button>
        </div>
        <div>
          {shown.length === 0 && <p className="help">{t('room.nobody')}</p>}
          {shown.map((member) => (
            <Button key={member.id} className="row" onPress={() => client.send({ type: 'remove', member: member.id })}>
              <bdi>{member.name}</bdi> <span className="value">{t('room.remove')}</span>
            </Button>
          ))}
          {pager}
        </div>
      </div>
    </Dialog>
  );
}
