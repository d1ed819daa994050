import type { Result, Setup } from '@longbar/engine';
import { totalOf } from '../storage/scores';

/** The least total for each tier of the ending scene. A mode B game is short, and so needs less. */
const TIERS = {
  A: [10_000, 30_000, 70_000, 120_000, 300_000],
  B: [0, 10_000, 20_000, 35_000, 50_000],
};

/** The ending scene's tier, from 1 to 5, or 0 for no scene. In mode B only a cleared game earns a scene. */
export function endingTier(setup: Setup, result: Pick<Result, 'score' | 'ending'>): number {
  if (setup.mode === 'B' && result.ending !== 'cleared') return 0;
  return TIERS[setup.mode].filter((least) => totalOf(setup, result) >= least).length;
}
