import type { Rules } from '@longbar/engine';
import { useStore } from '@nanostores/react';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { type Action, type Bindings, bindingsOf, menuBindingsOf, unboundActions } from '../input/bindings';
import type { PlayerInput } from '../input/player-input';
import { useLabels } from './labels';
import { useDisplay, useServices, useSettings } from './services';
import './hints.css';

/** How to work a menu with the device that was touched last, or with the keys of a `person`. */
export function MenuHints({ back = true, person }: { back?: boolean; person?: PlayerInput }): ReactElement | null {
  const { t } = useTranslation();
  const [settings] = useSettings();
  const pad = useStore(useServices().devices.lastPad);
  const labelOf = useLabels();
  if (useDisplay().touch && !pad) return null;
  const keys = person?.keys;
  const bound = keys ? bindingsOf(person.controlsOr(settings), keys) : pad && menuBindingsOf(settings, pad);
  const label = (control: string): string => labelOf(keys ?? pad ?? 'keys', control);
  const moves =
    keys && bound ? [...bound.rotateRight.slice(1, 2), ...bound.drop.slice(0, 1)].map(label).join(' ') : '↑↓';
  return (
    <footer className="menu-hints">
      <span>
        <kbd>{moves}</kbd> {t('menu.move')}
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

/** Names a person's controls for some actions. Gives `''` on a touch screen, whose buttons need no hints. */
function useControls(): (person: PlayerInput | undefined, actions: Action[]) => string {
  const { t } = useTranslation();
  const [settings] = useSettings();
  const pad = useStore(useServices().devices.lastPad);
  const touching = useDisplay().touch;
  const labelOf = useLabels();
  return (person, actions) => {
    const device = person?.device(pad) ?? person?.keys;
    if (!person || !device || touching) return '';
    const firsts = actions.flatMap((action) => bindingsOf(person.controlsOr(settings), device)[action].slice(0, 1));
    return firsts.map((control) => labelOf(device, control)).join(' · ') || t('settings.noControl');
  };
}

/** Such as "R: Restart", or `''` where the person has no such control. */
export function useRestartHint(person: PlayerInput): string {
  const { t } = useTranslation();
  const control = useControls()(person, ['restart']);
  return control && control !== t('settings.noControl') ? `${control}: ${t('actions.restart')}` : '';
}

interface KeyHintsProps {
  person: PlayerInput | undefined;
  rules: Rules;
  /** The game can be rewound. */
  practice?: boolean;
}

/** One person's controls for a game, each with what it does. */
export function KeyHints({ person, rules, practice }: KeyHintsProps): ReactElement[] {
  const { t } = useTranslation();
  const controls = useControls();
  return (['move', 'rotate', 'drop', 'hold', 'hardDrop', 'rewind'] as const).flatMap((name) => {
    // With a hold or a hard drop, the line has no room for Rewind.
    if (name === 'rewind' && (!practice || rules.hold || rules.hardDrop)) return [];
    if ((name === 'hold' || name === 'hardDrop') && !rules[name]) return [];
    const actions: Action[] =
      name === 'move' ? ['left', 'right'] : name === 'rotate' ? ['rotateLeft', 'rotateRight'] : [name];
    const keys = controls(person, actions);
    return keys ? (
      <span key={name}>
        <kbd>{keys}</kbd> {t(`stage.hints.${name}`)}
      </span>
    ) : (
      []
    );
  });
}

interface Props extends Omit<KeyHintsProps, 'person'> {
  /** The people at this machine, in the order of their seats. */
  people: readonly PlayerInput[];
  brief: boolean;
  pauseLabel?: string;
  onPause(): void;
  children?: ReactNode;
}

/** The player's real controls, in a line under the game, ending in a button that pauses it. */
export function ControlHints({ people, rules, brief, practice, pauseLabel, onPause, children }: Props): ReactElement {
  const { t } = useTranslation();
  const touching = useDisplay().touch;
  const controls = useControls();
  const { menus } = useServices();
  useEffect(() => {
    menus.pauseGame = onPause;
    return () => {
      menus.pauseGame = null;
    };
  }, [menus, onPause]);
  const apart = people.length > 1 && !brief && !touching;
  const ownKeys = (seat: number): ReactElement => (
    <span className="own-keys" data-seat={seat}>
      <KeyHints person={people[seat]} rules={rules} />
    </span>
  );
  return (
    <footer className="control-hints">
      {children}
      {apart ? ownKeys(0) : !brief && <KeyHints person={people[0]} rules={rules} practice={practice} />}
      <button
        type="button"
        tabIndex={-1}
        onMouseDown={(event) => event.preventDefault()}
        // A touch makes no click while another finger is down. A screen reader makes only a click, with `detail` 0.
        onPointerDown={({ button }) => button === 0 && onPause()}
        onClick={({ detail }) => detail === 0 && onPause()}
      >
        <kbd>{controls(people[0], ['pause'])}</kbd> {pauseLabel ?? t('actions.pause')}
      </button>
      {apart && ownKeys(1)}
    </footer>
  );
}

/** Says which actions a game would lack, in the given bindings or else on the device that was touched last. */
export function UnboundWarning({ rules, bound }: { rules: Rules; bound?: Bindings[] }): ReactElement | null {
  const { t } = useTranslation();
  const [settings] = useSettings();
  const pad = useStore(useServices().devices.lastPad);
  const unbound = (bound ?? [bindingsOf(settings, pad ?? 'keys')]).flatMap((each) => unboundActions(each, rules));
  if (unbound.length === 0) return null;
  return (
    <p className="fault" role="alert">
      {t('settings.unbound', { actions: [...new Set(unbound)].map((action) => t(`actions.${action}`)).join(', ') })}
    </p>
  );
}
