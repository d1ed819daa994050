import { parseArgs } from 'node:util';
import { answerLines } from '../lines';
import { logOf } from './log';
import { parseScript } from './script';

export async function simulate(args: string[]): Promise<number> {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  await answerLines(positionals, (line) => logOf(parseScript(line)));
  return 0;
}
