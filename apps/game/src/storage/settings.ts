import { STRENGTHS, TAP_CHOICES, USUAL_TAPS } from '@longbar/bot';
import { PRESETS } from '@longbar/engine';
import {
  cleanName,
  DEFAULT_OPTIONS,
  DEFAULT_PLAN,
  DEFAULT_PORT,
  type EventPlan,
  handicapSchema,
  listOf,
  optionsSchema,
  PARTY_DEFAULTS,
  parSchema,
  rulesSchema,
  seedSchema,
  setupSchema,
} from '@longbar/match';
import { z } from 'zod';
import { ACTIONS, CONTROLS_PER_ACTION } from '../input/bindings';
import { DEFAULT_VOLUMES, TOP_VOLUME } from '../sound/volumes';
import type { FileFormat } from './file/stored-file';
import { fromVersion1 } from './settings-version-1';

export const OPPONENTS = ['cpu', 'keys', 'pad'] as const;
/** Where the training figures are: nowhere, beside the piece counts, or in their place. */
export const FIGURE_PLACES = ['off', 'beside', 'instead'] as const;
export const TUNE_CHOICES = [0, 1, 2, 3] as const;

const boundSchema = listOf(z.string().min(1).max(40), CONTROLS_PER_ACTION).optional();
/** An action that is left out has its default controls. */
const bindingsSchema = z.object(Object.fromEntries(ACTIONS.map((action) => [action, boundSchema])));
const volumeSchema = z.int().min(0).max(TOP_VOLUME);

export const settingsSchema = z.object({
  /** The player's name and the friend's in Versus, as 1.1.0 stored them. They make the first list of people. */
  name: z.string().transform(cleanName).optional(),
  secondName: z.string().transform(cleanName).optional(),
  /** `null` follows the system. */
  language: z.string().nullable(),
  keys: bindingsSchema,
  /** For two people at one keyboard. */
  leftKeys: bindingsSchema,
  rightKeys: bindingsSchema,
  /** By the name that the pad gives itself, with ` #2` for the second of a model. */
  pads: z.record(z.string(), bindingsSchema),
  /** 0 is no music. */
  tune: z.literal(TUNE_CHOICES),
  musicVolume: volumeSchema,
  effectsVolume: volumeSchema,
  muted: z.boolean(),
  patterns: z.boolean(),
  flash: z.boolean(),
  showStatistics: z.boolean(),
  showInputs: z.boolean(),
  showCharge: z.boolean(),
  /** Drought, burn, tap rate and transition. 1.0.0 always showed them, so its files default to `true`. */
  showExpert: z.boolean().default(true),
  trainingFigures: z.enum(FIGURE_PLACES),
  /** Missing in files of 1.0.0, whose players are not new and so get no offer. */
  offerLessons: z.boolean().default(false),
  solo: setupSchema
    .omit({ speed: true, limit: true, party: true, start: true })
    .extend({ seed: seedSchema.nullable() }),
  /** What was last chosen for a hosted match, for a party game and for a tournament. */
  hosting: optionsSchema,
  party: optionsSchema,
  tournament: optionsSchema,
  /** What sets this person's handicap in a party game. */
  par: parSchema.nullable(),
  /** The roster as it was last typed or pasted. */
  roster: z.string(),
  versus: optionsSchema,
  customRules: rulesSchema,
  opponent: z.enum(OPPONENTS),
  /** The third and the fourth player in Versus. */
  others: listOf(z.enum(OPPONENTS), 2),
  /** The ids of the second to the fourth player in Versus; `null` for a guest. A seat with no entry gets the next person. */
  friends: listOf(z.string().nullable(), 3),
  /** For Versus by a friend's id, or by `own`, `guest-2`, `cpu-3` and so on. For a hosted match by `host` and `guest`. */
  handicaps: z.record(z.string(), handicapSchema),
  strength: z.literal(STRENGTHS),
  /** The hands of a CPU of strength 5. */
  cpuTaps: z.literal(TAP_CHOICES),
  port: z.int().min(1).max(65_535),
  address: z.string(),
});
export type Settings = z.infer<typeof settingsSchema>;

type DeviceSettings = Pick<Settings, 'language' | 'musicVolume' | 'effectsVolume' | 'muted' | 'port' | 'address'>;

/** The settings that stay as they are when another person is chosen. */
export function deviceSettingsOf(settings: Settings): DeviceSettings {
  const { language, musicVolume, effectsVolume, muted, port, address } = settings;
  return { language, musicVolume, effectsVolume, muted, port, address };
}

/** The choices that solo games and matches have in common. */
export type GameChoices = Settings['solo'];

const { rules, region, mode, level, height, seed } = DEFAULT_OPTIONS;
const AMONG_FRIENDS = { ...DEFAULT_OPTIONS, pausing: true };
const TOURNAMENT_PLAN: EventPlan = { ...DEFAULT_PLAN, format: 'knockout', finalFirstTo: 3 };

export const SETTINGS_FORMAT: FileFormat<Settings> = {
  name: 'settings.json',
  version: 2,
  reshape: fromVersion1,
  schema: settingsSchema,
  defaults: {
    language: null,
    keys: {},
    leftKeys: {},
    rightKeys: {},
    pads: {},
    tune: 1,
    musicVolume: DEFAULT_VOLUMES.music,
    effectsVolume: DEFAULT_VOLUMES.effects,
    muted: false,
    patterns: false,
    flash: true,
    showStatistics: true,
    showInputs: true,
    showCharge: true,
    showExpert: false,
    trainingFigures: 'off',
    offerLessons: true,
    solo: { rules, region, mode, level, height, seed },
    hosting: AMONG_FRIENDS,
    party: { ...AMONG_FRIENDS, plan: { ...DEFAULT_PLAN, format: 'party', races: PARTY_DEFAULTS.rounds } },
    tournament: { ...DEFAULT_OPTIONS, level: 12, firstTo: 2, plan: TOURNAMENT_PLAN },
    par: null,
    roster: '',
    versus: AMONG_FRIENDS,
    customRules: { ...PRESETS.nes, ghost: true },
    opponent: 'cpu',
    others: [],
    friends: [],
    handicaps: {},
    strength: 1,
    cpuTaps: USUAL_TAPS,
    port: DEFAULT_PORT,
    address: '',
  },
};
