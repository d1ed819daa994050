import {
  type Buttons,
  CAP_EFFECTS,
  CARTRIDGE_LETTERS,
  createGame,
  type Field,
  type Game,
  listedDealer,
  MODES,
  PRESETS,
  parseButtons,
  parseField,
  parseRuns,
  RANGES,
  REGIONS,
  type Run,
  SHAPES,
  type Shape,
  seedAt,
  seedFault,
} from '@longbar/engine';
import { z } from 'zod';

const SEED_FAULTS = {
  'not-six-digits': 'it must be six hex digits',
  'short-cycle': 'a seed that starts with 0000 or 0001 repeats a short cycle of pieces',
} as const;

function wholeNumber({ min, max }: { min: number; max: number }): z.ZodInt {
  const error = `it must be a whole number from ${min} to ${max}`;
  return z
    .int({ error: ({ input }) => (typeof input === 'string' ? `${error}, not in quotes` : error) })
    .min(min, { error })
    .max(max, { error });
}

function oneOf<const Name extends string>(names: readonly [Name, ...Name[]]): z.ZodLiteral<Name> {
  const error = `it must be ${names.map((name) => `"${name}"`).join(' or ')}`;
  return z.literal(names, { error });
}

/** Text that `parse` reads, or refuses with a `SyntaxError`. */
function text<Value>(parse: (text: string) => Value): z.ZodType<Value> {
  return z
    .string({ error: ({ input }) => (input === undefined ? 'it is missing' : 'it must be text, in quotes') })
    .transform((input, context) => {
      try {
        return parse(input);
      } catch (error) {
        if (!(error instanceof SyntaxError)) throw error;
        context.addIssue(error.message);
        return z.NEVER;
      }
    });
}

function parseName(name: string): string {
  if (/\p{Cc}/u.test(name)) throw new SyntaxError('it must be one line with no control characters');
  if (name.includes('\ufffd')) throw new SyntaxError('it has a character that cannot be read; save the file as UTF-8');
  return name;
}

function parseSeed(seed: string): string {
  const fault = seedFault(seed);
  if (fault) throw new SyntaxError(SEED_FAULTS[fault]);
  return seed;
}

function parsePieces(letters: string): Shape[] {
  return [...letters].map((letter) => {
    const shape = SHAPES.find((known) => known === letter);
    if (!shape) throw new SyntaxError(`"${letter}" is not a piece; use ${SHAPES.join('')}`);
    return shape;
  });
}

const capSchema = z.strictObject(
  { level: wholeNumber(RANGES.capLevel), effect: oneOf(CAP_EFFECTS) },
  {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `unknown key "${issue.keys[0]}"; use level, effect`
        : 'it must be an object such as {"level":39,"effect":"halt"}',
  },
);

const KEYS = {
  name: text(parseName),
  region: oneOf(REGIONS).default('ntsc'),
  mode: oneOf(MODES).default('A'),
  level: wholeNumber(RANGES.startLevel).default(0),
  height: wholeNumber(RANGES.startHeight).default(0),
  phase: wholeNumber({ min: 0, max: 3 }).default(0),
  held: text((held): Buttons => parseButtons(held, CARTRIDGE_LETTERS)).default(0),
  seed: text(parseSeed).optional(),
  field: text((rows): Field => parseField(PRESETS.nes, rows)).optional(),
  pieces: text(parsePieces).optional(),
  inputs: text((runs): Run[] => [...parseRuns(runs, CARTRIDGE_LETTERS)]),
  lines: wholeNumber(RANGES.startLines).default(0),
  cap: capSchema.optional(),
  dasOnly: z.boolean({ error: 'it must be true or false, not in quotes' }).default(false),
};

const scriptSchema = z
  .strictObject(KEYS, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `unknown key "${issue.keys[0]}"; use ${Object.keys(KEYS).join(', ')}`
        : 'a script must be a JSON object',
  })
  .refine(({ pieces, seed }) => pieces !== undefined || seed !== undefined, 'a script needs "pieces" or "seed"');

export type Script = z.infer<typeof scriptSchema>;

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch (error) {
    throw new SyntaxError(`it is not JSON, with each script on one line (${(error as Error).message})`);
  }
}

/** Reads one line of JSON. A bad script throws a `SyntaxError` that names each cause. */
export function parseScript(line: string): Script {
  const { data, error } = scriptSchema.safeParse(parseJson(line));
  if (data) return data;
  const causes = error.issues.map(({ path, message }) =>
    path.length > 0 ? `"${path.join('.')}": ${message}` : message,
  );
  throw new SyntaxError(causes.join('; '));
}

/** The script's game on frame 0. */
export function startScript(script: Script): Game {
  const { region, mode, level, height, phase, held, seed, field, pieces, lines, cap, dasOnly } = script;
  const rules = { ...PRESETS.nes, cap, dasOnly };
  // A script with no seed lists its pieces and gets height 0, so the placeholder seed decides nothing.
  const setup = { rules, region, mode, level, height: seed ? height : 0, seed: seed ?? seedAt(0), start: { lines } };
  return createGame(setup, { dealer: pieces && listedDealer(pieces), field, held, counterPhase: phase });
}
