export const REGIONS = ['ntsc', 'pal'] as const;
export const MODES = ['A', 'B'] as const;
export const CAP_EFFECTS = ['halt', 'double'] as const;

/** Each rule that is a choice between names, with its names. */
export const RULE_CHOICES = {
  levelUp: ['cartridge', 'ten-lines', 'points-10000', 'points-1000', 'never'],
  rotation: ['nes', 'classroom'],
  topOut: ['landing', 'spawning'],
  linePoints: ['by-level', 'flat'],
  colours: ['by-level', 'by-piece'],
} as const;

export const RANGES = {
  width: { min: 6, max: 16 },
  height: { min: 10, max: 40 },
  goal: { min: 1, max: 999 },
  topSpeedLevel: { min: 0, max: 29 },
  startLevel: { min: 0, max: 29 },
  startHeight: { min: 0, max: 5 },
  capLevel: { min: 0, max: 255 },
  startLines: { min: 0, max: 9999 },
  startScore: { min: 0, max: 99_999_999 },
  startPieces: { min: 0, max: 100 },
  keepEveryI: { min: 0, max: 99 },
  partyFactor: { min: 1, max: 99 },
} as const;

export type Region = (typeof REGIONS)[number];
export type Mode = (typeof MODES)[number];
type Choice<Rule extends keyof typeof RULE_CHOICES> = (typeof RULE_CHOICES)[Rule][number];

export type CapEffect = (typeof CAP_EFFECTS)[number];

/** In mode A, a clear that ends at or past `level` halts the game, or makes pieces fall two rows a frame. */
interface Cap {
  readonly level: number;
  readonly effect: CapEffect;
}

export interface Rules {
  readonly width: number;
  readonly height: number;
  /** The lines that clear mode B. */
  readonly goal: number;
  readonly levelUp: Choice<'levelUp'>;
  /** The level at which the speed stops rising. */
  readonly topSpeedLevel: number;
  readonly rotation: Choice<'rotation'>;
  readonly topOut: Choice<'topOut'>;
  readonly ghost: boolean;
  readonly hold: boolean;
  readonly hardDrop: boolean;
  readonly linePoints: Choice<'linePoints'>;
  readonly colours: Choice<'colours'>;
  readonly cap?: Cap;
  /** Tapping is limited to about the speed of auto-shift. */
  readonly dasOnly?: boolean;
}

/** A custom start position, which overrides what the seed and the rules would give. */
export interface Start {
  /** The lowest rows of the field, from the top down. */
  readonly field?: readonly string[];
  /** The letters of the first pieces. The seed deals the rest. */
  readonly pieces?: string;
  /** Lines already cleared. The level on frame 0 follows from them and the start level. */
  readonly lines?: number;
  readonly score?: number;
  /** Only every nth I piece that the seed rolls is dealt. With 0, none is. */
  readonly keepEveryI?: number;
  /** As in the middle of a game: the first piece falls at once, and this direction is held with a full charge. */
  readonly charged?: 'left' | 'right';
}

/** Everything that fixes a game, the player's buttons aside. */
export interface Setup {
  readonly rules: Rules;
  readonly region: Region;
  readonly mode: Mode;
  readonly level: number;
  /** How high the mode B field starts, 0 to 5. */
  readonly height: number;
  readonly seed: string;
  /** A handicap: pieces fall as in a game that started at this level, while `level` still sets the points. */
  readonly speed?: number;
  /** The frame on which the game ends, if it has not before. */
  readonly limit?: number;
  /**
   * A round of a party game. A top-out empties the well and play goes on, the level stays as it is, and only clears
   * pay: `factor` times what they pay at level 0.
   */
  readonly party?: { readonly factor: number };
  readonly start?: Start;
}

const NES: Rules = {
  width: 10,
  height: 20,
  goal: 25,
  levelUp: 'cartridge',
  topSpeedLevel: 29,
  rotation: 'nes',
  topOut: 'landing',
  ghost: false,
  hold: false,
  hardDrop: false,
  linePoints: 'by-level',
  colours: 'by-level',
};
const TEN_LINES: Rules = { ...NES, levelUp: 'ten-lines', topSpeedLevel: 20 };

export const PRESETS = {
  nes: NES,
  tournament: { ...NES, cap: { level: 39, effect: 'double' } },
  'ten-lines': TEN_LINES,
  assisted: { ...TEN_LINES, topOut: 'spawning', ghost: true, hold: true, hardDrop: true, colours: 'by-piece' },
  'score-attack': { ...NES, levelUp: 'points-10000', topOut: 'spawning' },
  'score-attack-1000': { ...NES, levelUp: 'points-1000', topOut: 'spawning' },
  classroom: {
    ...NES,
    height: 22,
    levelUp: 'never',
    rotation: 'classroom',
    topOut: 'spawning',
    linePoints: 'flat',
    colours: 'by-piece',
  },
} as const satisfies Record<string, Rules>;

export type PresetName = keyof typeof PRESETS;
export type RulesetName = PresetName | 'custom';
export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];

export function sameRules(a: Rules, b: Rules): boolean {
  return (
    (Object.keys(NES) as (keyof Rules)[]).every((rule) => a[rule] === b[rule]) &&
    a.cap?.level === b.cap?.level &&
    a.cap?.effect === b.cap?.effect &&
    !a.dasOnly === !b.dasOnly
  );
}

export function rulesetName(rules: Rules): RulesetName {
  return PRESET_NAMES.find((name) => sameRules(PRESETS[name], rules)) ?? 'custom';
}

/** The ruleset to which the rules add at most a level cap and DAS only. */
export function baseRuleset(rules: Rules): RulesetName {
  const withCap = rulesetName({ ...rules, dasOnly: false });
  return withCap === 'custom' ? rulesetName({ ...rules, dasOnly: false, cap: undefined }) : withCap;
}

/** Captures the parts of a `rulesKey`: the ruleset, the cap's effect and level, and DAS only. */
export const RULES_KEY = new RegExp(
  `^(${[...PRESET_NAMES, 'custom'].join('|')})(?:\\+(${CAP_EFFECTS.join('|')})(\\d{1,3}))?(\\+das)?$`,
);

/** The rules' name where there is no room for the rules, such as `nes` or `nes+halt29+das`. */
export function rulesKey(rules: Rules): string {
  const { cap, dasOnly } = rules;
  const base = baseRuleset(rules);
  const addsCap = cap && (base === 'custom' || !('cap' in PRESETS[base]));
  return [base, addsCap && cap.effect + cap.level, dasOnly && 'das'].filter(Boolean).join('+');
}
