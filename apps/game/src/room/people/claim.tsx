import { memberOf } from '@longbar/match';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button';
import { Dialog, Screen } from '../../ui/screen';
import type { RoomProps } from '../room-props';
import type { Person } from '../session/person';
import { NameGrid } from './name-grid';

/** Where someone picks their name from the roster, or from those who are away. */
export function Claim({
  session,
  membership,
  onClose,
  onLeave,
}: RoomProps & { onClose(): void; onLeave(): void }): ReactElement {
  const { t } = useTranslation();
  const isArriving = ({ client: { membership: own } }: Person): unknown => own && memberOf(own.room, own.id)?.arriving;
  const { client } = session.people.all.find(isArriving) ?? session;
  const { id, room } = client.membership ?? membership;
  const { arriving, claim } = memberOf(room, id) ?? {};
  const [openedAs] = useState(id);
  const close = useEffectEvent(onClose);
  useEffect(() => {
    if (id !== openedAs) close();
  }, [id, openedAs]);
  const [asked, setAsked] = useState<string>();
  if (claim && claim.name !== asked) setAsked(claim.name);
  const beNew = (): void => {
    client.send({ type: 'claim', member: null });
    onClose();
  };
  const waiting = memberOf(room, room.host)?.connected && room.host !== id ? 'claim.waiting' : 'claim.noHost';
  return (
    <Screen
      title={t('claim.title')}
      onBack={arriving ? onLeave : beNew}
      backLabel={t(arriving ? 'room.leave' : 'menu.back')}
      actions={arriving && <Button onPress={beNew}>{t('claim.new')}</Button>}
    >
      <p className={claim || asked ? 'warning' : 'help'} role="status">
        {claim ? t(waiting, { name: claim.name }) : asked ? t('claim.refused', { name: asked }) : t('claim.about')}
      </p>
      <NameGrid names={room.claimable} onPick={(member) => client.send({ type: 'claim', member })} />
    </Screen>
  );
}

/** Asks the host whether a new device may have the place of someone who is away. */
export function Consent({ session, membership: { room, id } }: RoomProps): ReactElement | null {
  const { t } = useTranslation();
  // A stand-in cannot agree to its own claim, nor give away the place of the host whom it stands in for.
  const asker = room.members.find(({ claim, id: each }) => claim && each !== id && claim.id !== room.standIn?.for.id);
  if (!asker?.claim) return null;
  const { id: to, name } = asker.claim;
  const answer = (granted: boolean): void => session.client.send({ type: 'consent', member: asker.id, to, granted });
  return (
    <Dialog key={`${asker.id} ${to}`} title={t('claim.question', { name })} onBack={() => answer(false)} guarded>
      <p>{t('claim.meaning', { name })}</p>
      <div className="actions">
        <Button first onPress={() => answer(true)}>
          {t('claim.yes')}
        </Button>
        <Button effect="menu-back" onPress={() => answer(false)}>
          {t('claim.no')}
        </Button>
      </div>
    </Dialog>
  );
}
