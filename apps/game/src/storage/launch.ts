import { LAUNCH_FILE } from '@longbar/platform';
import { z } from 'zod';
import type { FileFormat } from './file/stored-file';

export const LAUNCH_FORMAT: FileFormat<{ lowestLatency: boolean }> = {
  name: LAUNCH_FILE,
  version: 1,
  schema: z.object({ lowestLatency: z.boolean() }),
  defaults: { lowestLatency: false },
};
