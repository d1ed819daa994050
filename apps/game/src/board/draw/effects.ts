import { WIPE_STEPS } from '@longbar/engine';

/** Whether the wipe has reached a column. It starts in the middle, and is at both walls on its last step. */
export function isWiped(width: number, step: number, x: number): boolean {
  const fromCentre = Math.floor(Math.abs(x - (width - 1) / 2));
  return fromCentre < Math.floor((Math.ceil(width / 2) * step) / WIPE_STEPS);
}

/**
 * How bright the well is, 0 to 1, on a step of the wipe. The console strobes five times for four lines,
 * which can hurt; this is one flash that fades.
 */
export function flashOf(fullRows: number, step: number): number {
  return fullRows < 4 || step === 0 ? 0 : (WIPE_STEPS - step) / WIPE_STEPS;
}
