import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { RANGES, TIMINGS } from '@longbar/engine';
import {
  cleanTitle,
  DEFAULT_OPTIONS,
  DEFAULT_PLAN,
  DEFAULT_PORT,
  FORMATS,
  LIMITS,
  MOST_WINS,
  type Options,
  SEEDINGS,
} from '@longbar/match';
import { choiceFlag, numberFlag, pinFlag } from '../flags';
import { Fault } from '../output';

export interface Request {
  port: number;
  host: string | undefined;
  pin: string | null;
  state: string | undefined;
  results: string | undefined;
  options: Options;
  startsAt: number | null;
}

const FLAGS = [
  ...(['port', 'host', 'pin', 'state', 'results', 'format', 'players', 'level', 'first-to'] as const),
  ...(['final-first-to', 'seeding', 'races', 'pairs', 'minutes', 'title'] as const),
];
type Flag = (typeof FLAGS)[number];
const MOST_MINUTES = 120;

export function parseRequest(args: string[]): Request {
  const types = Object.fromEntries(FLAGS.map((flag) => [flag, { type: 'string' } as const]));
  const values: Partial<Record<Flag, string>> = parseArgs({ args, options: types }).values;
  const { host, state, results } = values;
  const number = (flag: Flag, min: number, max: number): number | undefined =>
    values[flag] === undefined ? undefined : numberFlag(flag, values[flag], min, max);

  const port = number('port', 0, 65_535) ?? DEFAULT_PORT;
  if (host?.trim() === '') throw new Fault('--host is empty; give an address of this machine, or leave it out');
  const pin = pinFlag(values.pin) ?? null;
  for (const flag of ['state', 'results'] as const)
    if (values[flag] === '') throw new Fault(`--${flag} is empty; name a file, or leave it out`);
  if (state && results && resolve(state) === resolve(results))
    throw new Fault('--state and --results name the same file; give each its own');

  const minutes = number('minutes', 1, MOST_MINUTES);
  const options: Options = {
    ...DEFAULT_OPTIONS,
    level: number('level', RANGES.startLevel.min, RANGES.startLevel.max) ?? 0,
    firstTo: number('first-to', 1, MOST_WINS) ?? 1,
    limit: minutes && Math.round(60 * minutes * TIMINGS.ntsc.framesPerSecond),
    plan: {
      format: choiceFlag('format', values.format ?? DEFAULT_PLAN.format, FORMATS),
      seeding: choiceFlag('seeding', values.seeding ?? DEFAULT_PLAN.seeding, SEEDINGS),
      title: cleanTitle(values.title ?? ''),
      pairs: number('pairs', 1, LIMITS.entrants / 2) ?? 1,
      races: number('races', 1, LIMITS.races) ?? 1,
      finalFirstTo: number('final-first-to', 1, MOST_WINS) ?? 1,
    },
  };
  const startsAt = number('players', 2, LIMITS.entrants) ?? null;
  return { port, host: host?.trim().replace(/^\[(.*)\]$/, '$1'), pin, state, results, options, startsAt };
}
