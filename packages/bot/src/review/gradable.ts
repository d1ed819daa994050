// Apart from the review itself, so that a page can ask before it loads the coach.
import type { Recording } from '@longbar/engine';
import { type Unknown, unknownIn } from '../evaluate/known-rules';
import { landingsOf } from './landings';

/** Why one of a replay's games gets no grades. Attack rows change what is best for the one who sends them too. */
export function unknownOf({ setup }: Recording, all: readonly Recording[]): Unknown | null {
  return unknownIn(setup) ?? (all.some(({ attacks }) => attacks.length > 0) ? 'attacks' : null);
}

/** Whether any piece in a replay's games gets a grade. */
export function isGradable(recordings: readonly Recording[]): boolean {
  return recordings.some((recording) => {
    const [first] = unknownOf(recording, recordings) ? [] : landingsOf(recording);
    return first !== undefined && !first.game.doubled;
  });
}
