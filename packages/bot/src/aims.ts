import { EMPTY, framesPerRow, type Game, PLAIN, totalsAfter } from '@longbar/engine';
import { Appraiser, NO_WELL } from './appraiser';
import { type Pace, rowsFallen } from './routes';
import type { Skill } from './skills';
import { CLEARING, SCORING, type Weights } from './weights';

/** A smaller field has no room to wait for an I. */
const LEAST_FOR_WELL = { width: 9, height: 16 };

export function weightsFor({ setup }: Game, skill: Skill): Weights {
  const roomy = setup.rules.width >= LEAST_FOR_WELL.width && setup.rules.height >= LEAST_FOR_WELL.height;
  return skill.buildsWell && setup.mode === 'A' && roomy ? SCORING : CLEARING;
}

/** The right wall is the quicker to reach, but attack rows bring a well of their own. */
function wellColumn({ field, setup }: Game): number {
  const bottom = field.at(-1) ?? '';
  return bottom.includes(PLAIN) ? bottom.indexOf(EMPTY) : setup.rules.width - 1;
}

/** The rows left under a piece that is tapped to the left wall, at the speed that the next clear may bring. */
function reach(game: Game, { reaction, tapGap }: Pace): number {
  const { width, height } = game.setup.rules;
  const gravity = framesPerRow(game.setup, totalsAfter(game.setup, game, 4, 0).level);
  const lastTap = reaction + (Math.floor(width / 2) - 1) * tapGap;
  return height - rowsFallen({ reaction, tapGap, firstFall: gravity, gravity }, lastTap);
}

export function appraiserFor(game: Game, weights: Weights, pace: Pace): Appraiser {
  return new Appraiser(weights, weights === SCORING ? wellColumn(game) : NO_WELL, reach(game, pace));
}
