import type { KeySet } from './bindings';
import { type Pad, padKey } from './stroke';

export interface Share {
  keys: KeySet | null;
  /** By `padKey`. */
  pads: string[];
}

/** Each pad once, with the duplicates that some drivers make of it. */
export function distinctPads(plugged: readonly Pad[], twinsOf: (pad: Pad) => Pad[]): string[][] {
  const groups = plugged.map((pad) => [...new Set([pad, ...twinsOf(pad)].map(padKey))]);
  return groups.filter(([own = ''], index) => !groups.slice(0, index).some((earlier) => earlier.includes(own)));
}

/**
 * Shares a keyboard and its pads among the people of one game, given from left to right, each with the pad that they
 * have chosen or `null`. Two at the keyboard have a half each, and the pads that nobody
 * has chosen go to the players from the right.
 */
export function shareDevices(chosen: readonly (string | null)[], pads: readonly string[][]): Share[] {
  const own = chosen.map((key, at) =>
    key !== null && chosen.indexOf(key) === at ? pads.find((pad) => pad.includes(key)) : undefined,
  );
  const free = pads.filter((pad) => !own.includes(pad));
  const typists = own.flatMap((pad, at) => (pad ? [] : at));
  const halves: KeySet[] = typists.length === 1 ? ['keys'] : ['leftKeys', 'rightKeys'];
  return own.map((pad, at) => {
    const typist = typists.indexOf(at);
    return pad
      ? { keys: null, pads: pad }
      : { keys: halves[typist] ?? null, pads: free.at(typist - typists.length) ?? [] };
  });
}
