import { build } from './setup/build.mjs';
import { explained } from './setup/programs.mjs';

process.exitCode = await explained(async () => {
  await build();
  return 0;
});
