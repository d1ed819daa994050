import { format, parse, resolve } from 'node:path';
import { RANGES, TIMINGS } from '@longbar/engine';
import {
  cleanTitle,
  DEFAULT_OPTIONS,
  DEFAULT_PLAN,
  DEFAULT_PORT,
  type EventPlan,
  FORMATS,
  type Format,
  type LevelRange,
  LIMITS,
  levelRangeSchema,
  MOST_WINS,
  type Options,
  PARTY_DEFAULTS,
  SEEDINGS,
} from '@longbar/match';
import { LOOPBACK, type ReverseProxy, type RoomPaths } from '@longbar/net';
import { type Command, Option } from 'commander';
import { checkedFlag, choiceFlag, numberFlag, pinFlag } from '../flags';
import { Fault } from '../output';
import { type ProxyFlags, proxyFlags, proxyOf } from './proxy-flags';
import { type WindowFlags, windowFlags, windowPlanOf } from './window-flags';

interface Place {
  port: number;
  host?: string;
  pin?: string;
  roster?: string;
}

/** The values of the options that `addFlags` declares. */
export interface Flags
  extends Place,
    RoomPaths,
    ProxyFlags,
    WindowFlags,
    Partial<Omit<EventPlan, 'window'>>,
    Partial<Pick<Options, 'level' | 'firstTo'>> {
  players?: number;
  minutes?: number;
}

export interface Request extends Place {
  proxy?: ReverseProxy;
  paths: RoomPaths;
  options: Options;
  startsAt: number | null;
}

const MOST_MINUTES = 120;

function fileFlag(flags: string, help: string, what = 'file'): Option {
  return checkedFlag(flags, help, (text) => text === '' && `is empty; name a ${what}, or leave it out`);
}

/** `room.json` has its replays in `room-replays`. */
function folderBeside(file: string | undefined): string | undefined {
  return file && format({ dir: parse(file).dir, name: `${parse(file).name}-replays` });
}

function rangeIn(text: string): LevelRange | undefined {
  const [, min, max] = /^(\d+)-(\d+)$/.exec(text) ?? [];
  return levelRangeSchema.safeParse({ min: Number(min), max: Number(max) }).data;
}

function refuseSharedFile(files: RoomPaths & Pick<Place, 'roster'>): void {
  const flags = new Map<string, string>();
  for (const [flag, file] of Object.entries(files)) {
    if (file === undefined) continue;
    const other = flags.get(resolve(file));
    if (other) throw new Fault(`--${other} and --${flag} name the same file; give each its own`);
    flags.set(resolve(file), flag);
  }
}

export function addFlags(command: Command): Command {
  const ofPlace = [
    numberFlag('--port <N>', 'The port (0 picks a free one)', 0, 65_535).default(DEFAULT_PORT),
    checkedFlag(
      '--host <ADDRESS>',
      'Listen on this address of the machine only',
      (text) => text.trim() === '' && 'is empty; give an address of this machine, or leave it out',
      (text) => text.trim().replace(/^\[(.*)\]$/, '$1'),
    ),
    ...proxyFlags(),
    pinFlag('Let in only those who give this PIN'),
    fileFlag('--roster <FILE>', 'Expect these people: one name a line, or a CSV file'),
    fileFlag('--state <FILE>', 'Keep the room in this file, and carry on with the room that is there'),
    fileFlag('--results <FILE>', 'Write the table and the matches as JSON, after each game'),
    fileFlag('--page <FILE>', 'Write a web page of the results and replays, after each match'),
    fileFlag('--replays <FOLDER>', 'Write each game here (default: a folder beside the state or results)', 'folder'),
  ];
  const ofNewRoom = [
    choiceFlag('--format <FORMAT>', 'How matches are made', FORMATS).default(DEFAULT_PLAN.format),
    numberFlag('--players <N>', 'Start without the host once so many have joined', 2, LIMITS.entrants),
    numberFlag('--level <N>', 'The start level', 0, RANGES.startLevel.max).default(0),
    checkedFlag(
      '--levels <FROM-TO>',
      'The players of a match choose the start level from these, such as 9-19',
      (text) =>
        !rangeIn(text) &&
        `is "${text}"; use two levels from 0 to ${RANGES.startLevel.max}, the lower first, such as 9-19`,
      rangeIn,
    ),
    numberFlag('--first-to <N>', 'The wins that take a match', 1, MOST_WINS).default(1),
    numberFlag('--semi-first-to <N>', "The wins that take the two matches before a bracket's final", 1, MOST_WINS),
    numberFlag('--final-first-to <N>', "The wins that take a bracket's final", 1, MOST_WINS),
    new Option('--third-place', "The losers of a knockout's semi-finals play for third place"),
    choiceFlag('--seeding <HOW>', 'The seeding (hand is in order of arrival)', SEEDINGS).default(DEFAULT_PLAN.seeding),
    ...windowFlags(),
    numberFlag(
      '--races <N>',
      `The races of a cup, or a party's rounds (default: 1, or ${PARTY_DEFAULTS.rounds})`,
      1,
      LIMITS.races,
    ),
    numberFlag('--pairs <N>', 'The pairs of seats in winner-stays', 1, LIMITS.entrants / 2).default(1),
    numberFlag('--minutes <N>', 'A time limit for each game', 1, MOST_MINUTES),
    new Option('--title <TEXT>', 'The title that the screen shows').argParser(cleanTitle),
  ].map((option) => option.helpGroup('Options of a new room, which a room from --state does not take:'));
  for (const option of [...ofPlace, ...ofNewRoom]) command.addOption(option);
  return command;
}

/** The options that only some formats can honour. */
const ONLY_IN: [option: keyof Flags, flag: string, formats: Format[]][] = [
  ['thirdPlace', '--third-place', ['knockout']],
  ['levels', '--levels', ['knockout', 'double-elimination', 'round-robin']],
  ['semiFirstTo', '--semi-first-to', ['knockout', 'double-elimination']],
];

function refuseMisplaced(flags: Flags): void {
  const { format = DEFAULT_PLAN.format } = flags;
  for (const [option, flag, formats] of ONLY_IN)
    if (flags[option] !== undefined && !formats.includes(format))
      throw new Fault(`${flag} does not apply to ${format}; leave it out, or use --format ${formats.join(' or ')}`);
}

export function requestOf(flags: Flags): Request {
  refuseMisplaced(flags);
  const {
    port,
    publicUrl,
    proxy,
    // A proxy on this machine needs no port that others can reach.
    host = publicUrl && !proxy ? LOOPBACK : undefined,
    pin,
    roster,
    state,
    results,
    page,
    replays,
    players = null,
    level = 0,
    firstTo = 1,
    minutes,
    window,
    rankBy,
    cut,
    ...plan
  } = flags;
  refuseSharedFile({ roster, state, results, page, replays });
  const limit = minutes && Math.round(60 * minutes * TIMINGS.ntsc.framesPerSecond);
  const chosen = { ...DEFAULT_PLAN, ...(plan.format === 'party' && { races: PARTY_DEFAULTS.rounds }), ...plan };
  const options = {
    ...DEFAULT_OPTIONS,
    level,
    firstTo,
    limit,
    plan: { ...chosen, window: windowPlanOf(chosen, { window, rankBy, cut }) },
  };
  const paths = { state, results, page, replays: replays ?? folderBeside(state ?? results) };
  return { port, host, proxy: proxyOf({ publicUrl, proxy }), pin, roster, paths, options, startsAt: players };
}
