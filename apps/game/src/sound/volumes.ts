/** Each volume runs from 0 to 10. */
export interface Volumes {
  music: number;
  effects: number;
  muted: boolean;
}

export type Track = 'music' | 'effects';
export type Gains = Record<Track, number>;

export const TOP_VOLUME = 10;
// The ear hears ratios, so steps sound even when they are even in decibels.
const DECIBELS_PER_STEP = 3;

export const FULL_VOLUMES: Volumes = { music: TOP_VOLUME, effects: TOP_VOLUME, muted: false };

export const DEFAULT_VOLUMES: Volumes = { music: 7, effects: 8, muted: false };

export function gainsOf({ music, effects, muted }: Volumes): Gains {
  return muted ? { music: 0, effects: 0 } : { music: gainOf(music), effects: gainOf(effects) };
}

function gainOf(volume: number): number {
  const stepsDown = Math.max(0, TOP_VOLUME - volume);
  return volume > 0 ? 10 ** ((-stepsDown * DECIBELS_PER_STEP) / 20) : 0;
}
