import { type ReactElement, useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Action, Device } from '../input/bindings';
import { Dialog } from '../ui/screen';
import { useServices } from '../ui/services';

/** Any key may be bound, Escape too, so the way out for a keyboard is to wait. */
const SECONDS = 6;

interface Props {
  device: Device;
  action: Action;
  /** With `null` if nothing was pressed. */
  onDone(control: string | null): void;
}

/** Takes the next press on the device, whatever it is. */
export function Capture({ device, action, onDone }: Props): ReactElement {
  const { t } = useTranslation();
  const [seconds, setSeconds] = useState(SECONDS);
  const { devices } = useServices();
  const done = useEffectEvent(onDone);
  const isKeyboard = typeof device === 'string';
  useLayoutEffect(
    () =>
      devices.onStroke(({ pad, control, down }) => {
        const wanted = down && pad === (typeof device === 'string' ? null : device);
        if (wanted) done(control);
        return wanted;
      }),
    [devices, device],
  );
  useEffect(() => {
    const timer = setTimeout(() => (seconds > 1 ? setSeconds(seconds - 1) : done(null)), 1000);
    return () => clearTimeout(timer);
  }, [seconds]);
  return (
    <Dialog title={t(`actions.${action}`)} onBack={() => onDone(null)} closeLabel={t('menu.cancel')}>
      <p>{t(isKeyboard ? 'settings.pressKey' : 'settings.pressButton')}</p>
      <p className="help">{t('settings.captureEnds', { seconds })}</p>
    </Dialog>
  );
}
