import type { Rules } from '@longbar/engine';
import { useStore } from '@nanostores/react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Action, bindingsOf, menuBindingsOf } from '../input/bindings';
import type { PlayerInput } from '../input/player-input';
import { useLabels } from './labels';
import { useDisplay, useServices, useSettings } from './services';

/** How to work a menu with the device that was touched last. */
export function MenuHints({ back = true }: { back?: boolean }): ReactElement | null {
  const { t } = useTranslation();
  const [settings] = useSettings();
  const pad = useStore(useServices().devices.lastPad);
  const labelOf = useLabels();
  if (useDisplay().touch && !pad) return null;
  const bound = pad && menuBindingsOf(settings, pad);
  const label = (control: string): string => labelOf(pad ?? 'keys', control);
  return (
    <footer className="menu-hints">
      <span>
        <kbd>↑↓</kbd> {t('menu.move')}
      </span>
      <span>
        <kbd>{label(bound?.rotateRight[0] ?? 'Enter')}</kbd> {t('menu.choose')}
      </span>
      {back && (
        <span>
          <kbd>{label(bound?.rotateLeft[0] ?? 'Escape')}</kbd> {t('menu.back')}
        </span>
      )}
    </footer>
  );
}

interface Props {
  people: readonly PlayerInput[];
  rules: Rules;
  brief: boolean;
  pauseLabel?: string;
  onPause(): void;
  children?: ReactNode;
}

/** The player's real controls, in a line under the game, ending in a button that pauses it. */
export function ControlHints({ people, rules, brief, pauseLabel, onPause, children }: Props): ReactElement {
  const { t } = useTranslation();
  const [settings] = useSettings();
  const pad = useStore(useServices().devices.lastPad);
  const touching = useDisplay().touch;
  const labelOf = useLabels();
  const controls = (person: PlayerInput | undefined, actions: Action[]): string => {
    const device = pad && person?.owns(pad) ? pad : person?.keys;
    if (!device || touching) return '';
    return actions
      .flatMap((action) =>
        bindingsOf(settings, device)
          [action].slice(0, 1)
          .map((control) => labelOf(device, control)),
      )
      .join(' · ');
  };
  const groups = (['move', 'rotate', 'drop', 'hold', 'hardDrop'] as const).flatMap((name) => {
    if ((name === 'hold' || name === 'hardDrop') && !rules[name]) return [];
    const actions: Action[] =
      name === 'move' ? ['left', 'right'] : name === 'rotate' ? ['rotateLeft', 'rotateRight'] : [name];
    const keys = people.map((person) => controls(person, actions)).filter(Boolean);
    return brief || keys.length === 0 ? [] : { name, keys: keys.join(' / ') };
  });
  return (
    <footer className="control-hints">
      {children}
      {groups.map(({ name, keys }) => (
        <span key={name}>
          <kbd>{keys}</kbd> {t(`stage.hints.${name}`)}
        </span>
      ))}
      <button type="button" tabIndex={-1} onMouseDown={(event) => event.preventDefault()} onClick={onPause}>
        <kbd>{controls(people[0], ['pause'])}</kbd> {pauseLabel ?? t('actions.pause')}
      </button>
    </footer>
  );
}
