import { STRENGTHS } from '@longbar/bot';
import { PRESETS } from '@longbar/engine';
import {
  cleanName,
  DEFAULT_OPTIONS,
  DEFAULT_PORT,
  handicapSchema,
  listOf,
  optionsSchema,
  rulesSchema,
  seedSchema,
  setupSchema,
} from '@longbar/match';
import { z } from 'zod';
import { ACTIONS, CONTROLS_PER_ACTION } from '../input/bindings';
import { TOP_VOLUME } from '../sound/volumes';
import type { FileFormat } from './file/stored-file';

export const OPPONENTS = ['cpu', 'keys', 'pad'] as const;
/** Where the training figures are: nowhere, beside the piece counts, or in their place. */
export const FIGURE_PLACES = ['off', 'beside', 'instead'] as const;
export const TUNE_CHOICES = [0, 1, 2, 3] as const;

const controlsSchema = listOf(z.string().min(1).max(40), CONTROLS_PER_ACTION).optional();
/** An action that is left out has its default controls. */
const bindingsSchema = z.object(Object.fromEntries(ACTIONS.map((action) => [action, controlsSchema])));
const volumeSchema = z.int().min(0).max(TOP_VOLUME);

const settingsSchema = z.object({
  name: z.string().transform(cleanName),
  /** The second player's name in Versus. */
  secondName: z.string().transform(cleanName),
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
  solo: setupSchema.omit({ speed: true, limit: true, start: true }).extend({ seed: seedSchema.nullable() }),
  hosting: optionsSchema,
  versus: optionsSchema,
  customRules: rulesSchema,
  opponent: z.enum(OPPONENTS),
  /** The third and the fourth player in Versus. */
  others: listOf(z.enum(OPPONENTS), 2),
  /** One for each player in Versus, in seat order. */
  handicaps: listOf(handicapSchema, 4),
  strength: z.literal(STRENGTHS),
  port: z.int().min(1).max(65_535),
  address: z.string(),
});
export type Settings = z.infer<typeof settingsSchema>;

/** The choices that solo games and matches have in common. */
export type GameChoices = Settings['solo'];

const { rules, region, mode, level, height, seed } = DEFAULT_OPTIONS;

export const SETTINGS_FORMAT: FileFormat<Settings> = {
  name: 'settings.json',
  version: 1,
  schema: settingsSchema,
  defaults: {
    name: '',
    secondName: '',
    language: null,
    keys: {},
    leftKeys: {},
    rightKeys: {},
    pads: {},
    tune: 1,
    musicVolume: 7,
    effectsVolume: 8,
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
    hosting: DEFAULT_OPTIONS,
    versus: { ...DEFAULT_OPTIONS, pausing: true },
    customRules: { ...PRESETS.nes, ghost: true },
    opponent: 'cpu',
    others: [],
    handicaps: [],
    strength: 1,
    port: DEFAULT_PORT,
    address: '',
  },
};
