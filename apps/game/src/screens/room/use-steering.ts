import { useEffectEvent, useLayoutEffect } from 'react';
import { type Hands, steer } from '../../input/steering';
import type { Party } from '../../play/party';

/**
 * Gives the devices to the party's games, except those of whoever is `inMenu`: one person, everyone or nobody.
 * A render in between must not let go of a held key.
 */
export function useSteering(party: Party, inMenu: Hands | 'everyone' | null, onPause: (person: Hands) => void): void {
  const pause = useEffectEvent(onPause);
  useLayoutEffect(() => {
    const playing = party.people.map(({ hands }) => hands).filter((hands) => hands !== inMenu);
    return inMenu === 'everyone' || playing.length === 0 ? undefined : steer(playing, pause);
  }, [party, inMenu]);
}
