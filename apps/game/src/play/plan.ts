import { type Play, type Point, type Recording, type Setup, seedAt } from '@longbar/engine';
import { DEFAULT_OPTIONS, setupFor } from '@longbar/match';
import type { GameChoices } from '../storage/settings';

export interface Origin {
  recording: Recording;
  frame: number;
}

/** What a drill or a lesson asks for. */
interface Goal {
  /** The cells to mark in the well. */
  readonly target: readonly Point[];
  /** The game stops at the first outcome that is not `null`. */
  outcome(play: Play): { readonly passed: boolean } | null;
}

/** How one game played alone starts, ends and is followed. */
export interface Plan {
  readonly setup: Setup;
  /** Only a solo game enters a table, only practice can be rewound, and a lesson leaves no replay. */
  readonly kind: 'solo' | 'practice' | 'lesson';
  /** The drill that the replay is named after. */
  readonly drill?: string;
  /** The point of an earlier game from which this game continues. */
  readonly origin?: Origin;
  /** Whether the game waits for the player or counts down. By default the game starts at once. */
  readonly opening?: 'wait' | 'count';
  readonly goal?: Goal;
  /** The game plays these inputs by itself, and is not kept. */
  readonly script?: string;
  /** Games with the same `replayId` keep only the latest replay. */
  readonly replayId?: string;
  /** Called when the player has played the game to its end without rewinding. */
  onFinished?(play: Play): void;
  /** The plan of the next game. `finished` is this game if `onFinished` was called for it. */
  again(finished: Play | null): this;
  /** The plan of this game from its start, with the same pieces. */
  sameSeed(): this;
}

export function soloPlan(choices: GameChoices, random: () => number, seed: string | null = choices.seed): Plan {
  const { rules, region, mode, level, height } = choices;
  const setup = setupFor({ ...DEFAULT_OPTIONS, rules, region, mode, level, height }, seed ?? seedAt(random()));
  return {
    setup,
    kind: 'solo',
    again: () => soloPlan(choices, random),
    sameSeed: () => soloPlan(choices, random, setup.seed),
  };
}

export function takeOverPlan(origin: Origin): Plan {
  const plan: Plan = {
    setup: origin.recording.setup,
    kind: 'practice',
    origin,
    opening: 'wait',
    again: () => plan,
    sameSeed: () => ({ ...plan, origin: undefined, opening: 'count' }),
  };
  return plan;
}
