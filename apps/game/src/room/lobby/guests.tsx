import { LIMITS, type Member, type RoomClient } from '@longbar/match';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { PinField, StrengthChoice } from '../../setup/fields';
import { Button } from '../../ui/button';
import { Toggle } from '../../ui/choice';
import { ConfirmButton } from '../../ui/confirm';
import { usePages } from '../../ui/pages';
import { Dialog } from '../../ui/screen';
import { useServices, useSettings } from '../../ui/services';
import type { RoomProps } from '../room-props';

/** Where the host decides who is in the room. */
export function Guests({ session, membership: { room, id }, onClose }: RoomProps & { onClose(): void }): ReactElement {
  const { t } = useTranslation();
  const { client } = session;
  const { desktop } = useServices().platform;
  const { shown, pager } = usePages(
    room.members.filter((member) => member.id !== id),
    6,
  );
  const [{ strength }] = useSettings();
  const heirs = room.members.filter((member) => member.id !== id && !member.cpu);
  const [handingOver, setHandingOver] = useState(false);
  if (handingOver) return <HandOver heirs={heirs} client={client} onClose={() => setHandingOver(false)} />;
  return (
    <Dialog title={t('room.guests')} className="wide" onBack={onClose} closeLabel={t('menu.done')}>
      <div className="columns">
        <div>
          <PinField
            initial={client.pin ?? ''}
            placeholder={t('room.noPin')}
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
            onPress={() => session.addCpu(strength)}
          >
            {t('room.seatCpu')}
          </Button>
          <Button className="row" disabled={heirs.length === 0} onPress={() => setHandingOver(true)}>
            {t('room.makeHost')}
          </Button>
        </div>
        <div>
          {shown.length === 0 && <p className="help">{t('room.nobody')}</p>}
          {shown.map((member) => (
            <ConfirmButton
              key={member.id}
              className="row"
              disabled={member.id === room.owner}
              question={t('confirm.remove', { name: member.name })}
              confirmLabel={t('room.remove')}
              onConfirm={() => client.send({ type: 'remove', member: member.id })}
            >
              <bdi>{member.name}</bdi> <span className="value">{t('room.remove')}</span>
            </ConfirmButton>
          ))}
          {pager}
        </div>
      </div>
    </Dialog>
  );
}

function HandOver({ heirs, client, onClose }: { heirs: Member[]; client: RoomClient; onClose(): void }): ReactElement {
  const { t } = useTranslation();
  const { shown, pager } = usePages(heirs, 6);
  return (
    <Dialog title={t('room.makeHost')} onBack={onClose} closeLabel={t('menu.back')}>
      {shown.map(({ id, name }) => (
        <ConfirmButton
          key={id}
          className="row"
          question={t('confirm.handOver', { name })}
          confirmLabel={t('room.makeHost')}
          onConfirm={() => client.send({ type: 'host', member: id })}
        >
          <bdi>{name}</bdi>
        </ConfirmButton>
      ))}
      {pager}
    </Dialog>
  );
}
