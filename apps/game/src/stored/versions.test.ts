import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { HISTORY_FORMAT } from './history';
import { salvage } from './salvage';
import { SCORES_FORMAT } from './scores';
import { SETTINGS_FORMAT } from './settings';
import { SHELF_FORMAT } from './shelf';

// The files in `version-1` are what players have on their disks: they are never edited to suit a change.
test.each([SETTINGS_FORMAT, SCORES_FORMAT, HISTORY_FORMAT, SHELF_FORMAT])(
  'a $name of version 1 opens whole',
  ({ name, version, schema, defaults }) => {
    const text = readFileSync(new URL(`version-1/${name}`, import.meta.url), 'utf8');
    const { version: _, ...stored } = JSON.parse(text);
    expect(salvage(text, version, schema, defaults)).toMatchObject({ condition: 'whole', value: stored });
  },
);
