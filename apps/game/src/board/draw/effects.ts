import { ENDING_FRAMES, WIPE_STEPS } from '@longbar/engine';
import { CELL, type Context2D, fill } from './canvas';
import { BLACK, LEVEL_COLOURS, levelColours, WHITE } from './palette';

/** Whether the wipe has reached a column. The wipe starts in the middle, and reaches both walls on its last step. */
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

/** The frames from the top-out to the curtain. The wait lets the player see what went wrong. */
const CURTAIN_STARTS = 24;
export const CURTAIN_DOWN = 84;

const ROCKETS = 7;
const SPARKS = 16;
const BURST_FRAMES = 56;

export function drawCurtain(context: Context2D, level: number, age: number, calm: boolean): void {
  const { width, height } = context.canvas;
  const share = Math.min(1, (age - CURTAIN_STARTS) / (CURTAIN_DOWN - CURTAIN_STARTS));
  const [light, dark] = levelColours(level);
  for (let y = 0; y < height * (calm ? Math.floor(share) : share); y += CELL) {
    fill(context, dark, 0, y, width, 2);
    fill(context, WHITE, 0, y + 2, width, 3);
    fill(context, light, 0, y + 5, width, 2);
    fill(context, BLACK, 0, y + 7, width, 1);
  }
}

/** The last bursts stay on screen when the animation ends. With reduced motion, only those are drawn. */
export function drawFireworks(context: Context2D, age: number, calm: boolean): void {
  const { width, height } = context.canvas;
  for (let rocket = 0; rocket < ROCKETS; rocket++) {
    const time = ((calm ? ENDING_FRAMES : age) - rocket * 24) / BURST_FRAMES;
    const x = Math.round(width * (0.25 + ((rocket * 0.31) % 0.5)));
    const y = Math.round(height * (0.15 + ((rocket * 0.17) % 0.45)));
    const [light, dark] = LEVEL_COLOURS[(rocket * 2 + 1) % LEVEL_COLOURS.length] ?? LEVEL_COLOURS[0];
    if (time < 0 && time > -0.4) fill(context, WHITE, x, Math.round(y - (time / 0.4) * (height - y)), 1, 3);
    if (time < 0 || time > 1.2) continue;
    const radius = 22 * Math.sqrt(time);
    for (let spark = 0; spark < SPARKS; spark++) {
      const angle = (spark / SPARKS) * 2 * Math.PI;
      for (const [reach, colour, size] of [
        [1, light, 2],
        [0.7, dark, 2],
        [0.4, WHITE, 1],
      ] as const) {
        const sparkY = y + Math.sin(angle) * radius * reach + 6 * time * time;
        fill(context, colour, Math.round(x + Math.cos(angle) * radius * reach), Math.round(sparkY), size, size);
      }
    }
  }
}
