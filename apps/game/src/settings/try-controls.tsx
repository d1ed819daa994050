import { advance, endingOf, type Play, PRESETS, type Rules, seedAt, snapshotOf, startPlay } from '@longbar/engine';
import { atom } from 'nanostores';
import { type ReactElement, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Well } from '../board/well';
import { type Action, actionsOn, bindingsOf, type Device, type StoredBindings } from '../input/bindings';
import { PlayerInput, steer } from '../input/player-input';
import { runnerFor } from '../loop/loop';
import { playEvents } from '../sound/game-sounds';
import { useLabels } from '../ui/labels';
import { Dialog } from '../ui/screen';
import { useDisplay, useServices } from '../ui/services';
import styles from './settings.module.css';

/** A short well in which every control does something. */
const RULES: Rules = { ...PRESETS.assisted, height: 14 };

function newPlay(): Play {
  return startPlay({ rules: RULES, region: 'ntsc', mode: 'A', level: 0, height: 0, seed: seedAt(Math.random()) });
}

/** An unsaved game, beside a list in which each action lights up while it is held. */
export function TryControls({
  device,
  controls,
  onDone,
}: {
  device: Device;
  controls: StoredBindings;
  onDone(): void;
}): ReactElement {
  const { t } = useTranslation();
  const services = useServices();
  const labelOf = useLabels();
  const bindings = bindingsOf(controls, device);
  const [input] = useState(
    () =>
      new PlayerInput(
        typeof device === 'string' ? device : null,
        (pad) => pad === device,
        () => controls,
      ),
  );
  const [play, setPlay] = useState(newPlay);
  const feed = useMemo(() => atom(snapshotOf(play)), [play]);
  const [held, setHeld] = useState<(Action | null)[]>([]);
  const done = useEffectEvent(onDone);
  useEffect(() => {
    const { devices, loop, sound, settings } = services;
    const stops = [
      steer(services, [input], (action) => {
        if (action === 'pause') done();
        if (action === 'restart') setPlay(newPlay);
      }),
      loop.run(
        runnerFor(play.game, () => {
          playEvents(sound, advance(play, input.buttons()));
          feed.set(snapshotOf(play));
          const actions = devices.held.map((stroke) => input.actionFor(settings.value, stroke));
          setHeld((before) => (before.join() === actions.join() ? before : actions));
          if (endingOf(play.game)) setPlay(newPlay);
        }),
      ),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [services, input, play, feed]);
  const names = (action: Action): string =>
    bindings[action].map((control) => labelOf(device, control)).join(', ') || '-';
  return (
    <Dialog title={t('settings.try')} onBack={onDone} closeLabel={t('menu.done')}>
      <div className={styles.tryControls}>
        <Well feed={feed} rules={RULES} display={useDisplay()} label={t('stage.well')} />
        <dl>
          {actionsOn(device).map((action) => (
            <div key={action} data-held={held.includes(action)}>
              <dt>{t(`actions.${action}`)}</dt>
              <dd>{names(action)}</dd>
            </div>
          ))}
        </dl>
      </div>
      <p className="help">{t('settings.tryEnds')}</p>
    </Dialog>
  );
}
