import { runPlaywright } from './setup/playwright.mjs';
import { explained } from './setup/programs.mjs';

process.exitCode = await explained(() => runPlaywright(process.argv.slice(2)));
