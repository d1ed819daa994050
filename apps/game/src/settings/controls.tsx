import { useStore } from '@nanostores/react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type Action,
  actionsOn,
  type Bindings,
  bindingsOf,
  CONTROLS_PER_ACTION,
  type Device,
  KEY_SETS,
  type KeySet,
  rebind,
  SOLO_ACTIONS,
  withBindings,
} from '../input/bindings';
import { padKey } from '../input/stroke';
import type { Controls } from '../storage/people';
import { Button } from '../ui/button';
import { Choice, range } from '../ui/choice';
import { padName, useLabels } from '../ui/labels';
import { Dialog } from '../ui/screen';
import { useServices, useSettings } from '../ui/services';
import { Capture } from './capture';
import styles from './settings.module.css';
import { TryControls } from './try-controls';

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
      <OwnBindings key={keys} device={keys} />
    </>
  );
}

export function PadControls(): ReactElement {
  const { t } = useTranslation();
  const { pads, lastPad } = useServices().devices;
  const plugged = useStore(pads);
  const last = useStore(lastPad);
  const [chosen, setChosen] = useState<string>();
  // Choose the pad that was used last. The first pad may be a keyboard that reports itself as a pad.
  if (chosen === undefined && last) setChosen(padKey(last));
  const pad = plugged.find((each) => padKey(each) === chosen) ?? plugged[0];
  if (!pad) return <p className="help empty">{t('settings.noPad')}</p>;
  return (
    <>
      <Choice
        label={t('settings.tabs.pad')}
        value={pad}
        values={plugged}
        text={padName}
        onChange={(each) => setChosen(padKey(each))}
      />
      <OwnBindings key={padKey(pad)} device={pad} />
    </>
  );
}

function OwnBindings({ device }: { device: Device }): ReactElement {
  const [settings, changeSettings] = useSettings();
  return (
    <BindingTable
      device={device}
      controls={settings}
      onChange={({ keys, leftKeys, rightKeys, pads }) => changeSettings({ keys, leftKeys, rightKeys, pads })}
    />
  );
}

interface TableProps {
  device: Device;
  controls: Controls;
  onChange(controls: Controls): void;
}

/** For someone at a station, whose controls the room keeps. */
export function ControlsDialog({
  title,
  onClose,
  ...table
}: TableProps & { title: string; onClose(): void }): ReactElement {
  const { t } = useTranslation();
  return (
    <Dialog title={title} className="wide" onBack={onClose} closeLabel={t('menu.done')}>
      <BindingTable {...table} />
    </Dialog>
  );
}

function BindingTable({ device, controls: stored, onChange }: TableProps): ReactElement {
  const { t } = useTranslation();
  const labelOf = useLabels();
  const bindings = bindingsOf(stored, device);
  const [target, setTarget] = useState<{ action: Action; slot: number } | null>(null);
  const [trying, setTrying] = useState(false);
  const [conflict, setConflict] = useState('');
  const store = (changed: Partial<Bindings>, remark = ''): void => {
    onChange(withBindings(stored, device, changed));
    setConflict(remark);
  };
  const bind = (action: Action, slot: number, control: string): void => {
    const { bindings: after, takenFrom } = rebind(bindings, action, slot, control);
    const rest = takenFrom && after[takenFrom].map((each) => labelOf(device, each)).join(', ');
    const words = { control: labelOf(device, control), action: takenFrom && t(`actions.${takenFrom}`), rest };
    store(after, takenFrom ? t(rest ? 'settings.conflict' : 'settings.conflictUnbound', words) : '');
  };
  return (
    <div>
      {actionsOn(device).map((action) => {
        const name = t(`actions.${action}`);
        const controls = bindings[action];
        const fewest = SOLO_ACTIONS.includes(action) ? 0 : 1;
        return (
          <div key={action} className={styles.binding}>
            <span className={controls.length < fewest ? 'fault' : undefined}>{name}</span>
            {SLOTS.map((slot) => {
              const label = controls[slot] && labelOf(device, controls[slot]);
              return (
                <Button
                  key={slot}
                  className={styles.slot}
                  aria-label={`${name} ${slot + 1}: ${label ?? t('settings.emptySlot')}`}
                  onPress={() => setTarget({ action, slot })}
                >
                  {label ?? '·'}
                </Button>
              );
            })}
            <Button
              className={styles.slot}
              aria-label={t('settings.unbind', { action: name })}
              aria-disabled={controls.length <= fewest}
              onPress={() => controls.length > fewest && store({ ...bindings, [action]: controls.slice(0, -1) })}
            >
              ×
            </Button>
          </div>
        );
      })}
      <div className={styles.bindingStatus}>
        <p className="warning" role="status">
          {conflict}
        </p>
        <Button className={styles.slot} onPress={() => setTrying(true)}>
          {t('settings.try')}
        </Button>
        <Button className={styles.slot} onPress={() => store({})}>
          {t('settings.reset')}
        </Button>
      </div>
      {trying && <TryControls device={device} controls={stored} onDone={() => setTrying(false)} />}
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
