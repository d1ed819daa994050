import { runCli } from './setup/cli.mjs';
import { explained } from './setup/programs.mjs';

process.exitCode = await explained(() => runCli(process.argv.slice(2)));
