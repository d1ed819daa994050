import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { Fault, print, report } from './output';

/** A command's module declares its arguments, options, help and action. */
type Load = () => Promise<{ declare(command: Command): void }>;

/** Only the command that is named gets loaded, so that none waits for another's libraries. */
const COMMANDS: Readonly<Record<string, [summary: string, load: Load]>> = {
  serve: ['Run a room with no window, for players in a browser', () => import('./serve/serve')],
  cpu: ["Bring CPU players into a room, or print the replay of a CPU's game", () => import('./cpu/cpu')],
  review: ['Grade each placement of a replay, and show the worst moments', () => import('./review')],
  verify: ['Play replays again and check the results that they claim', () => import('./verify')],
  export: ['Write a replay in another format', () => import('./export')],
  simulate: ['Run game scripts and print what happens on each frame', () => import('./simulate/simulate')],
  drop: ['Solve the drop puzzle: how high does a list of pieces stack?', () => import('./drop/drop')],
};

const ABOUT = `Longbar: classic falling blocks by the NES rules, alone or against friends
on a LAN. With no command, it opens the game.`;

const EXAMPLES = `
Examples:
  longbar
  longbar serve --port 8000
  longbar verify final.longbar
  longbar simulate games.jsonl
  echo I0,I4,Q8 | longbar drop`;

const BAD_INPUT = 1;
const BAD_USAGE = 2;

/** Refuses what commander lets through, and then the first bad value. */
function check(command: Command, args: string[]): void {
  // Commander would take the "--pin=1" of "--title --pin=1" as the title, and open a room with no PIN.
  for (const { long = '', required } of command.options) {
    const next = args.find((arg, index) => required && args[index - 1] === long && /^-./.test(arg));
    if (next === '--help' || next === '-h') command.help();
    if (next) command.error(`option '${long}' needs a value; write ${long}=VALUE for one that starts with a dash`);
  }
  // Commander would also take "-5" as a file's name.
  const mayBeFile = (arg: string): boolean => !/^-./.test(arg) || args.includes('--');
  const extra = command.args.find((arg) => command.registeredArguments.length === 0 || !mayBeFile(arg));
  if (extra !== undefined) command.error(`unexpected argument '${extra}'`);
  for (const value of Object.values(command.opts())) if (value instanceof Fault) throw value;
}

async function programFor(args: string[]): Promise<Command> {
  const program = new Command('longbar')
    .description(ABOUT)
    .usage('[command] [options]')
    .version(version, '-v, --version', 'Show the version')
    .helpOption('-h, --help', 'Show this help')
    .addHelpText('after', EXAMPLES)
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .configureOutput({ writeOut: print, outputError: () => {} })
    .showSuggestionAfterError(false)
    .allowExcessArguments()
    .enablePositionalOptions()
    .exitOverride()
    .action(async () => {
      const [name] = args;
      if (name !== undefined) program.error(`unknown command '${name}'; use ${Object.keys(COMMANDS).join(', ')}`);
      process.exitCode = await (await import('./open-game')).openGame();
    });
  for (const [name, [summary, load]] of Object.entries(COMMANDS)) {
    const command = program.command(name).summary(summary);
    if (name === args[0]) (await load()).declare(command.hook('preAction', () => check(command, args)));
  }
  return program;
}

/** Runs a command line, and sets the exit status if the command fails. */
export async function runLongbar(args: string[]): Promise<void> {
  const [first = ''] = args;
  if (first === 'help') return runLongbar([...args.slice(1, 2), '--help']);
  const isCommand = Object.hasOwn(COMMANDS, first);
  const name = isCommand ? `longbar ${first}` : 'longbar';
  try {
    await (await programFor(args)).parseAsync(isCommand ? args : args.slice(0, 1), { from: 'user' });
  } catch (error) {
    if (error instanceof Fault) {
      report(name, error.message);
      process.exitCode = BAD_INPUT;
    } else if (!(error instanceof CommanderError)) throw error;
    else if (error.exitCode !== 0) {
      report(name, `${error.message.replace(/^error: |\.$/g, '')}. See "${name} --help".`);
      process.exitCode = BAD_USAGE;
    }
  }
}
