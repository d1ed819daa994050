import { useEffect, useEffectEvent, useState } from 'react';
import { PlayerInput } from '../input/player-input';
import { useServices } from '../ui/services';

/** Lets the Restart control work on a screen where no game is running. By default it is the current person's. */
export function useRestartControl(onRestart: () => void, person?: PlayerInput): void {
  const { devices, settings } = useServices();
  const [input] = useState(() => person ?? new PlayerInput());
  const restart = useEffectEvent(onRestart);
  useEffect(
    () =>
      devices.onStroke((stroke) => {
        const restarts = stroke.down && input.actionFor(settings.value, stroke) === 'restart';
        if (restarts) restart();
        return restarts;
      }),
    [devices, settings, input],
  );
}
