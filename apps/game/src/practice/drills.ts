import { DRILL_FIGURES } from '../storage/practice';
import { range } from '../ui/choice';
import type { Exercise, Terms } from './exercise';
import { reach } from './reach';
import { dig, drought, transition } from './stack-drills';
import { tucks } from './tucks';

export type DrillOptions = Readonly<Record<string, string | number>>;

export type OptionName = 'level' | 'toLevel' | 'pattern' | 'height' | 'bars' | 'side' | 'move';
export type OptionWord = 'garbage' | 'chequerboard' | 'rare' | 'never' | 'left' | 'right' | 'tuck' | 'spin' | 'both';

export type DrillName = keyof typeof DRILL_FIGURES;
export const DRILL_NAMES = Object.keys(DRILL_FIGURES) as DrillName[];

/** A drill whose positions come from a seed. */
export interface Drill<Made extends Exercise = Exercise> {
  /** The values that each option can take, in the order to show them. */
  readonly choices: Readonly<Record<string, readonly (string | number)[]>>;
  /** An option that is missing, or none of its choices, takes its default. */
  valid(options: DrillOptions): DrillOptions;
  /** `streak` is the number of attempts passed in a row before this one. */
  create(options: DrillOptions, terms: Terms, seed: string, streak?: number): Made;
}

function drill<Options extends { [Name in keyof Options]: string | number }, Made extends Exercise>(
  make: (options: Options, terms: Terms, seed: string, streak: number) => Made,
  choices: { [Name in keyof Options]: readonly NoInfer<Options[Name]>[] },
  defaults: NoInfer<Options>,
): Drill<Made> {
  const lists: Drill['choices'] = choices;
  const valid = (options: DrillOptions): Options => {
    const known = Object.entries(lists).filter(([name, values]) => values.includes(options[name] ?? ''));
    return { ...defaults, ...Object.fromEntries(known.map(([name]) => [name, options[name]])) };
  };
  return {
    choices: lists,
    valid,
    create: (options, terms, seed, streak = 0) => make(valid(options), terms, seed, streak),
  };
}

const LEVELS = [0, 5, 9, 12, 15, 18, 19, 29];

/** The tap test has no game, and an own position or mistake no generator, so those have modules of their own. */
export const DRILLS = {
  transition: drill(transition, { toLevel: [19, 29, 39] }, { toLevel: 19 }),
  dig: drill(
    dig,
    { pattern: ['garbage', 'chequerboard'], height: range({ min: 1, max: 12 }), level: LEVELS },
    { pattern: 'garbage', height: 6, level: 5 },
  ),
  drought: drill(drought, { bars: ['rare', 'never'], level: LEVELS }, { bars: 'rare', level: 9 }),
  reach: drill(
    reach,
    { side: ['left', 'right'], height: range({ min: 1, max: 16 }), level: LEVELS.slice(2) },
    { side: 'left', height: 6, level: 18 },
  ),
  tucks: drill(tucks, { move: ['tuck', 'spin', 'both'], level: LEVELS.slice(0, -1) }, { move: 'both', level: 5 }),
} satisfies Partial<Record<DrillName, Drill>>;

/** The key under which a best is stored. Attempts compete only under the same options and terms. */
export function bestKey(name: DrillName, options: DrillOptions, terms?: Terms): string {
  const chosen = Object.entries(options).map(([option, value]) => `${option}=${value}`);
  return [name, ...chosen.sort(), terms?.region, terms?.dasOnly && 'das-only'].filter(Boolean).join(' ');
}
