import { useStore } from '@nanostores/react';
import { type ReactElement, useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  ACTIONS,
  type Action,
  type Bindings,
  bindingsOf,
  CONTROLS_PER_ACTION,
  type Device,
  KEY_SETS,
  type KeySet,
  rebind,
  withBindings,
} from '../input/bindings';
import { Button } from '../ui/button';
import { Choice, range } from '../ui/choice';
import { padName, useLabels } from '../ui/labels';
import { Dialog } from '../ui/screen';
import { useServices } from '../ui/services';

const SLOTS = range({ min: 0, max: CONTROLS_PER_ACTION - 1 });

export function KeyControls(): ReactElement {
  const { t } = useTranslation();
  const [keys, setKeys] = useState<KeySet>('keys');
  return (
    <>
      <Choice<KeySet>
        label={t('settings.keysFor')}
        value={keys}
        values={KEY_SETS}
        text={(set) => t(`settings.keySets.${set}`)}
        onChange={setKeys}
      />
      <BindingTable key={keys} device={keys} />
    </>
  );
}

export function PadControls(): ReactElement {
  const { t } = useTranslation();
  const { pads, lastPad } = useServices().devices;
  const plugged = useStore(pads);
  const last = useStore(lastPad);
  const [slot, setSlot] = useState<number>();
  // The pad in the player's hands, and not whichever is first, which may be a keyboard that poses as one.
  if (slot === undefined && last) setSlot(last.slot);
  const pad = plugged.find((each) => each.slot === slot) ?? plugged[0];
  if (!pad) return <p className="help empty">{t('settings.noPad')}</p>;
  return (
    <>
      <Choice
        label={t('settings.tabs.pad')}
        value={pad}
        values={plugged}
        text={padName}
        onChange={(each) => setSlot(each.slot)}
      />
      <BindingTable key={pad.slot} device={pad} />
    </>
  );
}

function BindingTable({ device }: { device: Device }): ReactElement {
  const { t } = useTranslation();
  const labelOf = useLabels();
  const { settings } = useServices();
  const bindings = bindingsOf(useStore(settings.store), device);
  const [target, setTarget] = useState<{ action: Action; slot: number } | null>(null);
  const [conflict, setConflict] = useState('');
  const store = (changed: Partial<Bindings>, remark = ''): void => {
    settings.update((before) => withBindings(before, device, changed));
    setConflict(remark);
  };
  const bind = (action: Action, slot: number, control: string): void => {
    const { bindings: after, takenFrom } = rebind(bindings, action, slot, control);
    const rest = takenFrom && after[takenFrom].map((each) => labelOf(device, each)).join(', ');
    const words = { control: labelOf(device, control), action: takenFrom && t(`actions.${takenFrom}`), rest };
    store(after, takenFrom ? t(rest ? 'settings.conflict' : 'settings.conflictUnbound', words) : '');
  };
  return (
    <div className="bindings">
      {ACTIONS.filter((action) => action !== 'up' || typeof device !== 'string').map((action) => {
        const name = t(`actions.${action}`);
        const controls = bindings[action];
        return (
          <div key={action} className="binding">
            <span className={controls.length === 0 ? 'fault' : undefined}>{name}</span>
            {SLOTS.map((slot) => {
              const label = controls[slot] && labelOf(device, controls[slot]);
              return (
                <Button
                  key={slot}
                  className="slot"
                  aria-label={`${name} ${slot + 1}: ${label ?? t('settings.emptySlot')}`}
                  onPress={() => setTarget({ action, slot })}
                >
                  {label ?? '·'}
                </Button>
              );
            })}
            <Button
              className="slot"
              aria-label={t('settings.unbind', { action: name })}
              aria-disabled={controls.length < 2}
              onPress={() => controls.length > 1 && store({ ...bindings, [action]: controls.slice(0, -1) })}
            >
              ×
            </Button>
          </div>
        );
      })}
      <div className="binding-status">
        <p className="warning" role="status">
          {conflict}
        </p>
        <Button className="slot" onPress={() => store({})}>
          {t('settings.reset')}
        </Button>
      </div>
      {target && (
        <Capture
          device={device}
          action={target.action}
          onDone={(control) => {
            setTarget(null);
            if (control) bind(target.action, target.slot, control);
          }}
        />
      )}
    </div>
  );
}

/** Any key may be bound, Escape too, so the way out for a keyboard is to wait. */
const SECONDS = 6;

interface CaptureProps {
  device: Device;
  action: Action;
  /** With `null` if nothing was pressed. */
  onDone(control: string | null): void;
}

/** Takes the next press on the device, whatever it is. */
function Capture({ device, action, onDone }: CaptureProps): ReactElement {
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
