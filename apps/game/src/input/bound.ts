import type { Settings } from '../stored/settings';
import { type Bindings, DEFAULT_KEYS, type KeySet, PLAIN_PAD, STANDARD_PAD, withDefaults } from './bindings';
import type { Pad } from './devices';

/** Something that has bindings of its own. */
export type Device = KeySet | Pad;

export function defaultsOf(device: Device): Bindings {
  if (typeof device === 'string') return DEFAULT_KEYS[device];
  return device.standard ? STANDARD_PAD : PLAIN_PAD;
}

export function bindingsOf(settings: Settings, device: Device): Bindings {
  return withDefaults(typeof device === 'string' ? settings[device] : settings.pads[device.id], defaultsOf(device));
}

export function withBindings(settings: Settings, device: Device, bindings: Partial<Bindings>): Settings {
  const stored = Object.fromEntries(Object.entries(bindings).map(([action, controls]) => [action, [...controls]]));
  if (typeof device === 'string') return { ...settings, [device]: stored };
  return { ...settings, pads: { ...settings.pads, [device.id]: stored } };
}

/** A pad whose own bindings could not work the menus works them with its defaults. */
export function menuBindingsOf(settings: Settings, pad: Pad): Bindings {
  const own = bindingsOf(settings, pad);
  const needed = [own.left, own.right, own.drop, own.rotateRight, own.rotateLeft];
  return needed.every((controls) => controls.length > 0) ? own : defaultsOf(pad);
}
