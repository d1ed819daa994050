import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { HISTORY_FORMAT } from './history';
import { REPLAY_INDEX_FORMAT } from './replay-store';
import { salvage } from './salvage';
import { SCORES_FORMAT } from './scores';
import { SETTINGS_FORMAT } from './settings';

// The files in `compat/data-folder` are what players have on their disks: they are never edited to suit a change.
test.each([SETTINGS_FORMAT, SCORES_FORMAT, HISTORY_FORMAT, REPLAY_INDEX_FORMAT])(
  'a $name of version 1 opens whole',
  ({ name, version, schema, defaults }) => {
    const text = readFileSync(new URL(`../../../../compat/data-folder/${name}`, import.meta.url), 'utf8');
    const { version: _, ...stored } = JSON.parse(text);
    expect(salvage(text, version, schema, defaults)).toMatchObject({ condition: 'whole', value: stored });
  },
);
