import { Coach, isSound, type Judgement, type Landing, landingsOf, type Moment, type Style } from '@longbar/bot';
import { type Play, recordingOf } from '@longbar/engine';
import type { Mistake } from '../storage/mistakes';
import type { Plan } from './plan';
import { stackOf } from './stack';

/** How a new try compares with the placement that was made in the game. */
export interface Retried {
  readonly passed: boolean;
  readonly verdict: 'best' | 'better' | 'same' | 'worse';
  readonly landing: Landing;
  readonly judgement: Judgement;
}

export interface RetryPlan extends Plan {
  readonly goal: { readonly target: []; outcome(play: Play): Retried | null };
}

/** The piece falls at once, as in the game, with auto-shift charged towards the better placement. */
export function mistakeAt({ landing: { game, piece }, better }: Moment, style: Style): Mistake {
  const { field, lines, score, next, phase, setup } = game;
  const charged = (better?.piece ?? piece).x < phase.piece.x ? 'left' : 'right';
  const { limit: _, ...endless } = setup;
  return {
    setup: {
      ...endless,
      start: { field: stackOf(field), pieces: piece.shape + next, lines, score, charged },
    },
    style,
    made: { turn: piece.turn, x: piece.x, y: piece.y },
    solved: 0,
  };
}

/** The player sees both the grade and the points, so a verdict contradicts neither. */
export function verdictOf(before: Judgement, now: Judgement): Retried['verdict'] {
  if (now.grade === 'best') return 'best';
  const gain = Math.sign(before.loss - now.loss) + Math.sign(before.points - now.points);
  return gain > 0 ? 'better' : gain < 0 ? 'worse' : 'same';
}

/** A game of one piece, judged as the review judged the original placement. */
export function retryPlan({ setup, style, made }: Mistake, onFinished?: (retried: Retried) => void): RetryPlan {
  const coach = new Coach(style);
  const outcome = (play: Play): Retried | null => {
    const [landing] = play.game.phase.kind === 'falling' ? [] : landingsOf(recordingOf(play));
    if (!landing) return null;
    const judgement = coach.judge(landing);
    const before = coach.judge({ ...landing, piece: { ...landing.piece, ...made } });
    return { passed: isSound(judgement.grade), verdict: verdictOf(before, judgement), landing, judgement };
  };
  const plan: RetryPlan = {
    setup,
    kind: 'lesson',
    opening: 'count',
    goal: { target: [], outcome },
    onFinished(play) {
      const retried = outcome(play);
      if (retried) onFinished?.(retried);
    },
    again: () => plan,
    sameSeed: () => plan,
  };
  return plan;
}
