import { exitStatusOf } from '../packages/launcher/src/index.mjs';
import { build } from './setup/build.mjs';

process.exitCode = await exitStatusOf(async () => {
  await build();
  return 0;
});
