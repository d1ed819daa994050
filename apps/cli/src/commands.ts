import { version } from '../../../package.json';
import { HELP } from './help';
import { Fault, print, report } from './output';

/** Takes the arguments after the command's name, and gives the exit status. */
type Command = (args: string[]) => Promise<number>;

/** Each command is loaded when it is run, so that none waits for another's libraries. */
const COMMANDS: Readonly<Record<Exclude<keyof typeof HELP, 'longbar'>, Command>> = {
  drop: async (args) => (await import('./drop/drop')).drop(args),
  simulate: async (args) => (await import('./simulate/simulate')).simulate(args),
  verify: async (args) => (await import('./verify')).verify(args),
  serve: async (args) => (await import('./serve/serve')).serve(args),
  cpu: async (args) => (await import('./cpu/cpu')).cpu(args),
  review: async (args) => (await import('./review')).review(args),
};

const BAD_INPUT = 1;
const BAD_USAGE = 2;

function isCommand(name: string): name is keyof typeof COMMANDS {
  return Object.hasOwn(COMMANDS, name);
}

function asksForHelp(args: string[]): boolean {
  const flags = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  return flags.includes('--help') || flags.includes('-h');
}

function isUsageError(error: unknown): error is Error {
  return error instanceof Error && 'code' in error && String(error.code).startsWith('ERR_PARSE_ARGS');
}

async function answer(text: string): Promise<number> {
  await print(`${text}\n`);
  return 0;
}

function refuse(program: string, cause: string): number {
  report(program, `${cause}. See "${program} --help".`);
  return BAD_USAGE;
}

export async function runLongbar([name, ...args]: string[]): Promise<number> {
  if (name === undefined) return (await import('./open-game')).openGame();
  if (name === '--version' || name === '-v') return answer(version);
  if (name === 'help' && args[0] !== undefined) return runLongbar([args[0], '--help']);
  if (name === 'help' || asksForHelp([name])) return answer(HELP.longbar);
  if (name.startsWith('-')) return refuse('longbar', `Unknown option '${name}'`);
  if (!isCommand(name)) return refuse('longbar', `Unknown command '${name}'; use ${Object.keys(COMMANDS).join(', ')}`);
  if (asksForHelp(args)) return answer(HELP[name]);
  try {
    return await COMMANDS[name](args);
  } catch (error) {
    if (isUsageError(error)) return refuse(`longbar ${name}`, error.message.replace(/\.\s.*/s, ''));
    if (!(error instanceof Fault)) throw error;
    report(`longbar ${name}`, error.message);
    return BAD_INPUT;
  }
}
