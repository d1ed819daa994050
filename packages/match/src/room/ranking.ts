import type { Mode, Result } from '@longbar/engine';
import { rankBy } from '../formats/fixture';

/** Mode A ranks by score, then lines. Mode B ranks by the frame of the goal, then lines, then score. */
function figuresOf(mode: Mode, result: Result | null): number[] {
  if (!result) return [-1, 0, 0, 0];
  const { score, lines, frame, ending } = result;
  if (mode === 'A') return [0, score, lines, 0];
  return ending === 'cleared' ? [1, -frame, lines, score] : [0, 0, lines, score];
}

/** The racers with their places, the best first. Equal games share one, and a racer with no result comes last. */
export function rankRace<Racer extends { result: Result | null }>(
  mode: Mode,
  racers: readonly Racer[],
): (Racer & { place: number })[] {
  return rankBy(racers, ({ result }) => figuresOf(mode, result));
}

/** Whether no place can change: every game has stopped, or one is left, and playing on could not move it. */
export function isRaceDecided(mode: Mode, running: readonly Result[], stopped: readonly Result[]): boolean {
  const [last, another] = running;
  if (!last || another) return !last;
  if (mode === 'A') return stopped.every(({ score }) => score < last.score);
  return stopped.every(({ ending, frame, lines }) => (ending === 'cleared' ? frame <= last.frame : lines < last.lines));
}
