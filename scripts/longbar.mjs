import { build, CLI } from './setup/build.mjs';
import { CALLED_FROM } from './setup/checkout.mjs';
import { explained, run } from './setup/programs.mjs';

const args = process.argv.slice(2);
const showsTheGame = args.length === 0 || args[0] === 'serve';

process.exitCode = await explained(async () => {
  await build(showsTheGame ? ['shell', 'game', 'cli'] : ['cli']);
  return run(process.execPath, [CLI, ...args], { cwd: CALLED_FROM });
});
