import type { Rules } from '@longbar/engine';
import { type Pad, padKey } from './stroke';

/** `up` moves through menus, and only a pad needs it: on a keyboard the menus always take the arrows. */
export const ACTIONS = [
  'left',
  'right',
  'rotateLeft',
  'rotateRight',
  'drop',
  'pause',
  'hold',
  'hardDrop',
  'restart',
  'rewind',
  'up',
] as const;
export type Action = (typeof ACTIONS)[number];

export const CONTROLS_PER_ACTION = 3;

/** For each action, the codes of physical keys, or the controls of a pad as `PadReader` names them. */
export type Bindings = Readonly<Record<Action, readonly string[]>>;

function bindings(lists: Partial<Record<Action, string>>): Bindings {
  return Object.fromEntries(ACTIONS.map((action) => [action, lists[action]?.split(' ') ?? []])) as Record<
    Action,
    string[]
  >;
}

export const DEFAULT_KEYS = {
  keys: bindings({
    left: 'ArrowLeft',
    right: 'ArrowRight',
    rotateLeft: 'KeyZ',
    rotateRight: 'KeyX ArrowUp',
    drop: 'ArrowDown',
    pause: 'KeyP Escape',
    hold: 'KeyC',
    hardDrop: 'Space',
    restart: 'KeyR',
    rewind: 'Backspace',
  }),
  leftKeys: bindings({
    left: 'KeyA',
    right: 'KeyD',
    rotateLeft: 'KeyF',
    rotateRight: 'KeyG KeyW',
    drop: 'KeyS',
    pause: 'Escape',
    hold: 'KeyQ',
    hardDrop: 'KeyE',
  }),
  rightKeys: bindings({
    left: 'ArrowLeft',
    right: 'ArrowRight',
    rotateLeft: 'KeyK',
    rotateRight: 'KeyL ArrowUp',
    drop: 'ArrowDown',
    pause: 'KeyP',
    hold: 'KeyI',
    hardDrop: 'KeyO',
  }),
};
export type KeySet = keyof typeof DEFAULT_KEYS;
export const KEY_SETS = Object.keys(DEFAULT_KEYS) as KeySet[];

/** The defaults for a pad with the standard mapping. */
const STANDARD_PAD = bindings({
  left: 'b14 a0-',
  right: 'b15 a0+',
  rotateLeft: 'b1 b2',
  rotateRight: 'b0',
  drop: 'b13 a1+',
  pause: 'b9',
  hold: 'b4 b5',
  hardDrop: 'b3',
  rewind: 'b8',
  up: 'b12 a1-',
});

/** The defaults for other pads. Cheap NES pads put their d-pad on axes 0 and 1, on axes 3 and 4, or on a hat. */
export const PLAIN_PAD = bindings({
  left: 'a0- a3- hat-left',
  right: 'a0+ a3+ hat-right',
  rotateLeft: 'b0 b2',
  rotateRight: 'b1',
  drop: 'a1+ a4+ hat-down',
  pause: 'b9',
  hold: 'b8 b4',
  hardDrop: 'b3',
  rewind: 'b5',
  up: 'a1- a4- hat-up',
});

/** An action with no stored controls gets those of its defaults that the player has not put to other use. */
export function withDefaults(stored: Partial<Bindings> | undefined, defaults: Bindings): Bindings {
  const taken = Object.values(stored ?? {}).flat();
  const controlsOf = (action: Action): readonly string[] =>
    stored?.[action] ?? defaults[action].filter((control) => !taken.includes(control));
  return Object.fromEntries(ACTIONS.map((action) => [action, controlsOf(action)])) as Bindings;
}

/** The bindings for a room that allows one control for each action. Pause moves no piece, so it keeps all controls. */
export function firstControls(bound: Bindings): Bindings {
  const controlsOf = (action: Action): readonly string[] =>
    action === 'pause' ? bound.pause : bound[action].slice(0, 1);
  return Object.fromEntries(ACTIONS.map((action) => [action, controlsOf(action)])) as Bindings;
}

export function actionOf(bound: Bindings, control: string): Action | null {
  return ACTIONS.find((action) => bound[action].includes(control)) ?? null;
}

/** The controls that would steer the games of two people at once. Either may pause for both. */
export function sharedControls(a: Bindings, b: Bindings): string[] {
  const actions = actionsOn('leftKeys');
  const isShared = (action: Action, control: string): boolean =>
    actions.some((other) => b[other].includes(control) && !(action === 'pause' && other === 'pause'));
  return actions.flatMap((action) => a[action].filter((control) => isShared(action, control)));
}

export interface Rebinding {
  bindings: Bindings;
  /** The action that had the control before. */
  takenFrom: Action | null;
}

/** Binds a control and takes it from any other action. An action left with none gets the slot's old control. */
export function rebind(before: Bindings, action: Action, slot: number, control: string): Rebinding {
  const owner = actionOf(before, control);
  if (owner === action) return { bindings: before, takenFrom: null };
  const after = { ...before, [action]: before[action].toSpliced(slot, 1, control) };
  if (owner) {
    const rest = before[owner].filter((other) => other !== control);
    after[owner] = rest.length > 0 ? rest : before[action].slice(slot, slot + 1);
  }
  return { bindings: after, takenFrom: owner };
}

/** The part of the settings that holds the player's changes. */
export type StoredBindings = Record<KeySet, Partial<Bindings>> & { pads: Record<string, Partial<Bindings>> };

/** A set of keys or a pad. Each has its own bindings. */
export type Device = KeySet | Pad;

function defaultsOf(device: Device): Bindings {
  if (typeof device === 'string') return DEFAULT_KEYS[device];
  return device.standard ? STANDARD_PAD : PLAIN_PAD;
}

export function bindingsOf(settings: StoredBindings, device: Device): Bindings {
  // A second pad of a model has the first one's bindings until it is given its own.
  const stored =
    typeof device === 'string' ? settings[device] : (settings.pads[padKey(device)] ?? settings.pads[device.id]);
  return withDefaults(stored, defaultsOf(device));
}

export function withBindings<Settings extends StoredBindings>(
  settings: Settings,
  device: Device,
  bindings: Partial<Bindings>,
): Settings {
  const stored = Object.fromEntries(Object.entries(bindings).map(([action, controls]) => [action, [...controls]]));
  if (typeof device === 'string') return { ...settings, [device]: stored };
  return { ...settings, pads: { ...settings.pads, [padKey(device)]: stored } };
}

/** The optional actions, which only a game played alone has. */
export const SOLO_ACTIONS: readonly Action[] = ['restart', 'rewind'];

/** The actions that a device can bind. The two halves of a shared keyboard have no solo actions. */
export function actionsOn(device: Device): Action[] {
  if (typeof device !== 'string') return [...ACTIONS];
  return ACTIONS.filter((action) => action !== 'up' && (!SOLO_ACTIONS.includes(action) || device === 'keys'));
}

/** The actions that a game by these rules needs, and that have no control. */
export function unboundActions(bound: Bindings, rules: Pick<Rules, 'hold' | 'hardDrop'>): Action[] {
  const needed: Partial<Record<Action, boolean>> = { ...rules, restart: false, rewind: false, up: false };
  return ACTIONS.filter((action) => (needed[action] ?? true) && bound[action].length === 0);
}

/** A pad's bindings in menus: its own, or its defaults if its own lack a control that menus need. */
export function menuBindingsOf(settings: StoredBindings, pad: Pad): Bindings {
  const own = bindingsOf(settings, pad);
  const needed = [own.left, own.right, own.drop, own.rotateRight, own.rotateLeft];
  return needed.every((controls) => controls.length > 0) ? own : defaultsOf(pad);
}
