import { createBot, STRENGTHS, type Strength, type Taps } from '@longbar/bot';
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
import type { Command } from 'commander';
import { checkedFlag, choiceFlag, numberFlag, pinFlag } from '../flags';
import { Fault, print } from '../output';
import { tapsFlag } from '../taps-flag';

const ABOUT = `With --join, brings CPUs into a room. They play in real time, are always ready,
and reconnect as any guest does. It runs until the room closes or Ctrl+C.

With --seed, plays one game by the NES rules at once, and prints its replay.`;

const MORE_HELP = `
Examples:
  longbar cpu --join 192.168.1.20:7777
  longbar cpu --join localhost --count 11 --strength 3
  longbar cpu --seed A08809 --level 19 --strength 5 --taps 10`;

interface Flags {
  join?: string;
  count: number;
  strength: Strength;
  taps?: Taps;
  pin?: string;
  seed?: string;
  level: number;
  cap?: (typeof CAP_EFFECTS)[number];
}

const SEED_FAULTS = {
  'not-six-digits': 'use six hex digits, such as A08809',
  'short-cycle': 'one that starts with 0000 or 0001 deals a short cycle of pieces',
};

/** The date has no time, so that a second run gives the same bytes. A game that does not end stops after two hours. */
function replayOf(setup: Setup, strength: Strength, taps?: Taps): string {
  const play = startPlay(setup);
  const bot = createBot(strength, 0, taps);
  while (!endingOf(play.game) && play.game.frame < LIMITS.timeLimit) advance(play, bot.buttons(play.game));
  const player = { name: `CPU ${strength}`, recording: recordingOf(play), result: resultOf(play.game) };
  const date = new Date(new Date().setHours(0, 0, 0, 0)).toISOString();
  return formatReplay({ date, kind: 'solo', players: [player], winner: null });
}

function faultOfSeed(seed: string): string | null {
  const fault = seedFault(seed);
  return fault && `is "${seed}"; ${SEED_FAULTS[fault]}`;
}

async function cpu({ join, count, strength, taps, pin, seed, level, cap }: Flags, command: Command): Promise<void> {
  const others = join === undefined ? ['count', 'pin'] : ['seed', 'level', 'cap'];
  const stray = others.find((name) => command.getOptionValueSource(name) === 'cli');
  if (stray)
    throw new Fault(
      join === undefined ? `--${stray} needs --join` : `with --join, the room sets the ${stray}; leave out --${stray}`,
    );
  if (taps !== undefined && strength !== 5) throw new Fault('--taps needs --strength 5');
  if (join !== undefined) return (await import('./join')).joinWithCpus(join, count, { strength, taps }, pin);
  if (seed === undefined) throw new Fault('give --join and the address of a room, or --seed for one game');
  const rules = { ...PRESETS.nes, ...(cap && { cap: { ...PRESETS.tournament.cap, effect: cap } }) };
  await print(
    replayOf({ rules, region: 'ntsc', mode: 'A', level, height: 0, seed: seed.toUpperCase() }, strength, taps),
  );
}

export function declare(command: Command): void {
  command
    .description(ABOUT)
    .addHelpText('after', MORE_HELP)
    .addOption(numberFlag('--strength <N>', 'The strength, from a beginner up', 1, STRENGTHS.length).default(2))
    .addOption(tapsFlag('The hands of strength 5'))
    .optionsGroup('Options in a room:')
    .option('--join <ADDRESS>', 'The room, as its host sees it')
    .addOption(numberFlag('--count <N>', 'How many CPUs', 1, LIMITS.members).default(1))
    .addOption(pinFlag("The room's PIN, if it has one"))
    .optionsGroup('Options of one game:')
    .addOption(checkedFlag('--seed <SEED>', 'Six hex digits, which fix the pieces', faultOfSeed))
    .addOption(numberFlag('--level <N>', 'The start level', 0, RANGES.startLevel.max).default(0))
    .addOption(choiceFlag('--cap <EFFECT>', 'What happens at level 39', CAP_EFFECTS))
    .action(cpu);
}
