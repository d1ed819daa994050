import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { padKey } from '../../input/stroke';
import { Choice } from '../../ui/choice';
import { padName } from '../../ui/labels';
import { useServices } from '../../ui/services';
import type { Person } from '../session/person';
import type { RoomSession } from '../session/room-session';

/** Whether a person who shares a device plays on the keyboard or on a pad. With no pad there is nothing to choose. */
export function PadChoice({ session, person }: { session: RoomSession; person: Person }): ReactElement | null {
  const { t } = useTranslation();
  const plugged = useStore(useServices().devices.pads);
  if (plugged.length === 0) return null;
  return (
    <Choice
      label={t('here.playsOn')}
      value={plugged.find((pad) => padKey(pad) === person.pad) ?? null}
      values={[null, ...plugged]}
      text={(pad) => (pad ? padName(pad) : t('settings.tabs.keys'))}
      onChange={(pad) => session.people.choosePad(person, pad && padKey(pad))}
    />
  );
}
