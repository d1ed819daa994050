// Usage: npm run bench -- [PART...] [--drop-baseline FILE]
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { buildTools } from './build-tools';
import { measureDrop } from './drop';
import { measureEngine } from './engine';
import { measureEvening } from './evening';
import { measureIdle, measureLowestLatencyLoad } from './idle';
import { measureImport } from './import';
import { measureLatency, measureLevels } from './latency';
import { measureLaunch } from './launch';
import { measureParty, measureWindow } from './party';
import { measureRelay } from './relay';
import { formatTable, type Row } from './rows';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { 'drop-baseline': { type: 'string' } } });
const dropBaseline = values['drop-baseline'] && resolve(process.env.INIT_CWD ?? '', values['drop-baseline']);

const PARTS: Record<string, () => Promise<Row[]>> = {
  engine: measureEngine,
  latency: measureLatency,
  levels: measureLevels,
  evening: measureEvening,
  launch: measureLaunch,
  idle: measureIdle,
  lowest: measureLowestLatencyLoad,
  relay: measureRelay,
  party: measureParty,
  window: measureWindow,
  import: measureImport,
  drop: () => measureDrop(dropBaseline),
};

const unknown = positionals.find((name) => !(name in PARTS));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

await buildTools();
const rows: Row[] = [];
for (const [name, measure] of Object.entries(PARTS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  console.error(`Measuring ${name}.`);
  rows.push(...(await measure()));
}
console.log(formatTable(rows));
process.exitCode = rows.some(([, , , , met]) => met === false) ? 1 : 0;
