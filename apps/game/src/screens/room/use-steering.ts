import { useEffectEvent, useLayoutEffect } from 'react';
import { steer } from '../../input/steering';
import type { Party } from '../../play/party';

/** Gives the devices to the party's games while `active`. A render in between must not let go of a held key. */
export function useSteering(party: Party, active: boolean, onPause: (person: number) => void): void {
  const pause = useEffectEvent(onPause);
  useLayoutEffect(() => {
    const people = party.people.map(({ hands }) => hands);
    return active ? steer(people, pause) : undefined;
  }, [party, active]);
}
