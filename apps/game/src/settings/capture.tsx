import { type ReactElement, useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ACTIONS, type Action, type Device } from '../input/bindings';
import { Dialog } from '../ui/screen';
import { useServices } from '../ui/services';

/** A pad has no spare button for cancelling, so the dialog closes after this many seconds. */
const SECONDS = 6;
/** These keys operate the dialog, as in any other. Holding one binds it instead. */
const DIALOG_KEYS = ['Enter', 'NumpadEnter', 'Escape'];
const HOLD_TO_BIND = 700;

interface Props {
  device: Device;
  action: Action;
  /** `control` is `null` if nothing was chosen. */
  onDone(control: string | null): void;
}

/** Takes the next press on the device. */
export function Capture({ device, action, onDone }: Props): ReactElement {
  const { t } = useTranslation();
  const { devices } = useServices();
  const [seconds, setSeconds] = useState(SECONDS);
  const done = useEffectEvent(onDone);
  const wanted = typeof device === 'string' ? null : device;
  useLayoutEffect(() => {
    let holding: { control: string; timer: number } | undefined;
    const stop = devices.onStroke((stroke) => {
      const { pad, control, down } = stroke;
      // Another pad may be a duplicate of this one, and must not operate the dialog.
      if (pad !== wanted) return Boolean(pad && wanted);
      if (!down && control === holding?.control) done(null);
      // Ignore a duplicate of the press that opened the dialog, and keep this press's duplicate from the menu.
      if (!down || devices.echoes.isEcho(stroke, [...ACTIONS, 'choose'], null)) return true;
      if (!DIALOG_KEYS.includes(control)) done(control);
      else holding ??= { control, timer: window.setTimeout(() => done(control), HOLD_TO_BIND) };
      return true;
    });
    return () => {
      stop();
      clearTimeout(holding?.timer);
    };
  }, [devices, wanted]);
  useEffect(() => {
    const timer = setTimeout(() => (seconds > 1 ? setSeconds(seconds - 1) : done(null)), 1000);
    return () => clearTimeout(timer);
  }, [seconds]);
  return (
    <Dialog title={t(`actions.${action}`)} onBack={() => onDone(null)} closeLabel={t('menu.cancel')}>
      <p>{t(wanted ? 'settings.pressButton' : 'settings.pressKey')}</p>
      {!wanted && <p className="help">{t('settings.holdToBind')}</p>}
      <p className="help">{t('settings.captureEnds', { seconds })}</p>
    </Dialog>
  );
}
