import { Button, type Buttons, type Falling, fits, type Game, legalTapGap, moved } from '@longbar/engine';
import { type Route, turnsBeforeShifting } from '../moves/routes';
import { Planner } from './planner';
import { type QuickStrength, SKILLS, type Skill } from './skills';

/** Plays one game. */
export interface Bot {
  /** Call exactly once before each step. Never changes the game. */
  buttons(game: Game): Buttons;
}

/** What the bot is doing about the falling piece. Frames are those of the game before the step. */
type Task =
  | { readonly kind: 'waiting' }
  | { readonly kind: 'thinking'; readonly until: number }
  /** `route` holds the taps that are still to come. */
  | { readonly kind: 'steering'; readonly route: Route; tapAt: number; pushAt: number };

/** In frames. The first piece hangs for longer than this and any reaction together. */
const LONGEST_FIRST_PAUSE = 32;

const WAITING: Task = { kind: 'waiting' };

function sideways(direction: number): Buttons {
  return direction < 0 ? Button.left : Button.right;
}

/** Removes the next tap from the route and returns it, or returns no buttons if none is due. */
function takeTap({ setup: { rules }, field }: Game, { piece }: Falling, route: Route): Buttons {
  const turning = piece.turn !== route.turn;
  let buttons = turning ? (route.turns < 0 ? Button.counterClockwise : Button.clockwise) : 0;
  if (route.shifts !== 0 && !(turning && turnsBeforeShifting(rules))) {
    buttons |= sideways(route.shifts);
    route.shifts -= Math.sign(route.shifts);
  } else if (!turning && route.tuck !== 0 && !fits(rules, field, moved(piece, 0, 1))) {
    buttons = sideways(route.tuck);
    route.tuck = 0;
  }
  return buttons;
}

export class PlanningBot implements Bot {
  private planner: Planner | undefined;
  private task = WAITING;

  constructor(
    private readonly skill: Skill,
    private readonly variant = 0,
  ) {}

  buttons(game: Game): Buttons {
    const { phase, frame } = game;
    if (phase.kind !== 'falling') {
      this.task = WAITING;
      return 0;
    }
    this.planner ??= new Planner(game.setup.rules, this.skill, this.variant);
    if (this.task.kind === 'waiting') {
      this.planner.begin(game, phase, this.tapGap(game));
      // When the speed leaves a weak bot no time to move, variants can differ only at the start of the game.
      const pause = frame === 0 ? this.variant % LONGEST_FIRST_PAUSE : 0;
      this.task = { kind: 'thinking', until: frame + this.skill.reaction + pause };
    }
    if (this.task.kind === 'thinking') {
      this.planner.think();
      const choice = frame >= this.task.until && this.planner.choose();
      if (!choice) return 0;
      if (choice.swap) {
        this.task = WAITING;
        return Button.hold;
      }
      this.task = { kind: 'steering', route: { ...choice }, tapAt: frame, pushAt: frame + this.skill.hesitation };
    }
    return this.steer(game, phase, this.task);
  }

  private steer(game: Game, falling: Falling, task: Task & { kind: 'steering' }): Buttons {
    const { frame } = game;
    const { route } = task;
    const tap = frame >= task.tapAt ? takeTap(game, falling, route) : 0;
    if (tap) {
      task.tapAt = frame + this.tapGap(game);
      task.pushAt = frame + this.skill.hesitation;
      return tap;
    }
    if (route.shifts !== 0 || falling.piece.turn !== route.turn || frame < task.pushAt) return 0;
    // A piece that is to be tucked must not come to rest before the next tap is allowed.
    if (route.tuck !== 0) return frame < task.tapAt ? 0 : Button.down;
    return game.setup.rules.hardDrop ? Button.hardDrop : Button.down;
  }

  private tapGap({ timing, setup }: Game): number {
    const gap = Math.ceil(timing.framesPerSecond / this.skill.tapsPerSecond);
    return setup.rules.dasOnly ? Math.max(gap, legalTapGap(timing)) : gap;
  }
}

/** As `createBot`, for the strengths that need no network, so that a page can do without loading the network. */
export function createQuickBot(strength: QuickStrength, variant = 0): Bot {
  return new PlanningBot(SKILLS[strength], variant);
}

/** The buttons for every game of one CPU in a room. The member's id is the variant, so no two CPUs play alike. */
export function botsOfMember(create: (variant: number) => Bot): (game: Game, member: number) => Buttons {
  const bots = new WeakMap<Game, Bot>();
  return (game, member) => {
    const bot = bots.get(game) ?? create(member);
    bots.set(game, bot);
    return bot.buttons(game);
  };
}
