import { useEffect, useEffectEvent } from 'react';
import { actionOf, bindingsOf } from '../input/bindings';
import { useServices } from '../ui/services';

/** Lets the Restart control work on a screen where no game is running. */
export function useRestartControl(onRestart: () => void): void {
  const { devices, settings } = useServices();
  const restart = useEffectEvent(onRestart);
  useEffect(
    () =>
      devices.onStroke(({ pad, control, down }) => {
        const restarts = down && actionOf(bindingsOf(settings.value, pad ?? 'keys'), control) === 'restart';
        if (restarts) restart();
        return restarts;
      }),
    [devices, settings],
  );
}
