import { parseArgs } from 'node:util';
import { createBot, STRENGTHS, type Strength } from '@longbar/bot';
import {
  advance,
  CAP_EFFECTS,
  endingOf,
  PRESETS,
  RANGES,
  recordingOf,
  resultOf,
  type Setup,
  seedFault,
  startPlay,
} from '@longbar/engine';
import { formatReplay, LIMITS } from '@longbar/match';
import { choiceFlag, numberFlag, pinFlag } from '../flags';
import { Fault, print } from '../output';

const SEED_FAULTS = {
  'not-six-digits': 'use six hex digits, such as A08809',
  'short-cycle': 'one that starts with 0000 or 0001 deals a short cycle of pieces',
};

/** The same flags give the same bytes all day. With no cap a game may never end, so it stops after two hours of play. */
function replayOf(setup: Setup, strength: Strength): string {
  const play = startPlay(setup);
  const bot = createBot(strength);
  while (!endingOf(play.game) && play.game.frame < LIMITS.timeLimit) advance(play, bot.buttons(play.game));
  const player = { name: `CPU ${strength}`, recording: recordingOf(play), result: resultOf(play.game) };
  const date = new Date(new Date().setHours(0, 0, 0, 0)).toISOString();
  return formatReplay({ date, kind: 'solo', players: [player], winner: null });
}

function setupOf(seed: string, level = '0', effect?: string): Setup {
  const fault = seedFault(seed);
  if (fault) throw new Fault(`--seed is "${seed}"; ${SEED_FAULTS[fault]}`);
  const cap =
    effect === undefined ? {} : { cap: { ...PRESETS.tournament.cap, effect: choiceFlag('cap', effect, CAP_EFFECTS) } };
  return {
    ...{ rules: { ...PRESETS.nes, ...cap }, region: 'ntsc', mode: 'A' },
    ...{ level: numberFlag('level', level, 0, RANGES.startLevel.max), height: 0, seed: seed.toUpperCase() },
  };
}

export async function cpu(args: string[]): Promise<number> {
  const text = { type: 'string' } as const;
  const options = { strength: text, join: text, count: text, pin: text, seed: text, level: text, cap: text };
  const { values } = parseArgs({ args, options });
  const { join, seed } = values;
  const strength = numberFlag('strength', values.strength ?? '2', 1, STRENGTHS.length) as Strength;
  const others = join === undefined ? (['count', 'pin'] as const) : (['seed', 'level', 'cap'] as const);
  const stray = others.find((name) => values[name] !== undefined);
  if (stray)
    throw new Fault(
      join === undefined ? `--${stray} needs --join` : `with --join, the room sets the ${stray}; leave out --${stray}`,
    );
  if (join !== undefined) {
    const count = numberFlag('count', values.count ?? '1', 1, LIMITS.members);
    return (await import('./join')).joinWithCpus(join, count, strength, pinFlag(values.pin));
  }
  if (seed === undefined) throw new Fault('give --join and the address of a room, or --seed for one game');
  await print(replayOf(setupOf(seed, values.level, values.cap), strength));
  return 0;
}
