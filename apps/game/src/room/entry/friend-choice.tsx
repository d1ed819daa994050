import { useStore } from '@nanostores/react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { PersonPicker } from '../../setup/person-picker';
import { nameOf, type Profile } from '../../storage/people';
import { Button } from '../../ui/button';
import { NameTag } from '../../ui/emblem';
import { useServices, useSettings } from '../../ui/services';
import { friendsIn } from '../session/versus';

/** The second to the fourth player of Versus, where they are people of this machine. */
export function useFriends(): (Profile | undefined)[] {
  const { people } = useServices();
  const { id } = useStore(people.current);
  const others = useStore(people.all).filter((each) => each.id !== id);
  return friendsIn(useSettings()[0], others);
}

/** A row that picks who plays as an opponent in Versus. `index` counts the opponents from 0. */
export function FriendChoice({ index }: { index: number }): ReactElement {
  const { t } = useTranslation();
  const { people } = useServices();
  const [settings, changeSettings] = useSettings();
  const friends = useFriends();
  const friend = friends[index];
  const [picking, setPicking] = useState(false);
  const label = t('people.whoIs', { number: index + 2 });
  const seated = friends.map((each) => each?.id ?? null);
  const pick = (id: string | null): void => {
    // Later seats that were never chosen stay open for the next people.
    changeSettings({ friends: seated.with(index, id).slice(0, Math.max(index + 1, settings.friends.length)) });
    setPicking(false);
  };
  return (
    <>
      <Button
        className="row"
        aria-label={`${label}: ${friend ? nameOf(friend) : t('people.guest')}`}
        onPress={() => setPicking(true)}
      >
        <span>{label}</span>{' '}
        <span className="value">{friend ? <NameTag profile={friend} /> : `${t('people.guest')}…`}</span>
      </Button>
      {picking && (
        <PersonPicker
          title={label}
          without={[people.current.get().id, ...seated.toSpliced(index, 1).flatMap((id) => id ?? [])]}
          onPick={({ id }) => pick(id)}
          onClose={() => setPicking(false)}
        >
          <Button className="row" onPress={() => pick(null)}>
            {t('people.asGuest')}
          </Button>
        </PersonPicker>
      )}
    </>
  );
}
