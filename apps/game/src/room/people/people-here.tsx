import { LIMITS, memberOf } from '@longbar/match';
import { useStore } from '@nanostores/react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { PersonPicker } from '../../setup/person-picker';
import type { Profile } from '../../storage/people';
import { Button } from '../../ui/button';
import { ConfirmButton } from '../../ui/confirm';
import { Emblem } from '../../ui/emblem';
import { Dialog } from '../../ui/screen';
import { useDisplay, useServices } from '../../ui/services';
import { QueueButton } from '../lobby/place-buttons';
import type { RoomProps } from '../room-props';
import { describeCosts, leavingCosts } from '../session/leaving-cost';
import { describeNext } from '../session/next-up';
import type { Person } from '../session/person';
import { PadChoice } from './pad-choice';

/** A button that brings more of this machine's people into the room, and then leads to each of them. */
export function PeopleHere({ session, membership: { room } }: RoomProps): ReactElement | null {
  const { t } = useTranslation();
  const [open, setOpen] = useState<'list' | 'picker' | Person | null>(null);
  const pads = useStore(useServices().devices.pads);
  const { touch } = useDisplay();
  const people = session.people.all.filter(({ records }) => records);
  // Two can share a keyboard, and each further person needs a pad.
  const places = Math.min(LIMITS.peopleAtDevice, (touch ? 1 : 2) + pads.length);
  if (places === 1 && people.length === 1) return null;
  const add = (profile: Profile): void => {
    const client = session.people.add(profile);
    const stop = client.subscribe(() => {
      stop();
      client.send({ type: 'seat', wanted: true });
    });
    setOpen(null);
  };
  const toList = (): void => setOpen('list');
  return (
    <>
      <Button onPress={() => setOpen(people.length > 1 ? 'list' : 'picker')}>
        {people.length > 1 ? t('here.count', { people: people.length }) : t('here.add')}
      </Button>
      {open === 'picker' && (
        <PersonPicker
          title={t('here.add')}
          without={people.map(({ records }) => records?.id ?? '')}
          onPick={add}
          onClose={() => setOpen(null)}
        />
      )}
      {open === 'list' && (
        <Dialog title={t('here.title')} onBack={() => setOpen(null)} closeLabel={t('menu.done')}>
          {people.map((person) => {
            const member = memberOf(room, person.client.membership?.id);
            return (
              member && (
                <Button key={member.id} className="row" onPress={() => setOpen(person)}>
                  <span className="name-tag">
                    <Emblem {...member.look} />
                    <bdi>{member.name}</bdi>
                  </span>
                </Button>
              )
            );
          })}
          <Button className="row" disabled={people.length >= places} onPress={() => setOpen('picker')}>
            {t('here.add')}
          </Button>
          <p className="help">{t('here.about')}</p>
        </Dialog>
      )}
      {typeof open === 'object' && open && people.includes(open) && (
        <OnePerson session={session} person={open} onClose={toList} />
      )}
    </>
  );
}

function OnePerson({
  session,
  person,
  onClose,
}: Pick<RoomProps, 'session'> & { person: Person; onClose(): void }): ReactElement | null {
  const { t } = useTranslation();
  const { client } = person;
  const { membership } = client;
  const member = membership && memberOf(membership.room, membership.id);
  if (!membership || !member) return null;
  const costs = leavingCosts([membership], { runsRoom: false, isLocal: false, isStation: false });
  return (
    <Dialog title={member.name} onBack={onClose} closeLabel={t('menu.done')}>
      <p className="help">{describeNext(t, membership)}</p>
      <QueueButton session={session} membership={membership} className="row" />
      <PadChoice session={session} person={person} />
      {client !== session.client && (
        <ConfirmButton
          className="row"
          harmless={costs.length === 0}
          question={t('confirm.leave')}
          warning={describeCosts(t, costs)}
          onConfirm={() => {
            client.leave();
            onClose();
          }}
        >
          {t('here.leave', { name: member.name })}
        </ConfirmButton>
      )}
    </Dialog>
  );
}
