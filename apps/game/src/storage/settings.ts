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

const boundSchema = listOf(z.string().min(1).max(40), CONTROLS_PER_ACTION).optional();
/** An action that is left out has its default controls. */
const bindingsSchema = z.object(Object.fromEntries(ACTIONS.map((action) => [action, boundSchema])));
const volumeSchema = z.int().min(0).max(TOP_VOLUME);

export const settingsSchema = z.object({
  /** The player's name and the friend's in Versus, as 1.1.0 stored them. Read only to make the first list of people. */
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
  solo: setupSchema.omit({ speed: true, limit: true, start: true }).extend({ seed: seedSchema.nullable() }),
  hosting: optionsSchema,
  /** The roster as it was last typed or pasted. */
  roster: z.string(),
  versus: optionsSchema,
  customRules: rulesSchema,
  opponent: z.enum(OPPONENTS),
  /** The third and the fourth player in Versus. */
  others: listOf(z.enum(OPPONENTS), 2),
  /** The ids of the second to the fourth player in Versus; `null` for a guest. A seat with no entry gets the next person. */
  friends: listOf(z.string().nullable(), 3),
  /** One for each player in Versus, in seat order. */
  handicaps: listOf(handicapSchema, 4),
  strength: z.literal(STRENGTHS),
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

export const SETTINGS_FORMAT: FileFormat<Settings> = {
  name: 'settings.json',
  version: 1,
  schema: settingsSchema,
  defaults: {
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
    roster: '',
    versus: { ...DEFAULT_OPTIONS, pausing: true },
    customRules: { ...PRESETS.nes, ghost: true },
    opponent: 'cpu',
    others: [],
    friends: [],
    handicaps: [],
    strength: 1,
    port: DEFAULT_PORT,
    address: '',
  },
};
