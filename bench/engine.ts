import { readFileSync } from 'node:fs';
import { endingOf, snapshotOf, startPlay, step } from '@longbar/engine';
import { parseScript, type Script, startScript } from '../apps/cli/src/simulate/script';
import { SETUP } from '../e2e/stand-in';
import { median, type Row, ratioRow } from './rows';

const PASSES = 60;
const SNAPSHOTS = 5000;

/** In nanoseconds. */
function timeOfFrame(scripts: readonly Script[]): number {
  const start = performance.now();
  let frames = 0;
  for (const script of scripts) {
    const game = startScript(script);
    for (const run of script.inputs) {
      for (let frame = 0; frame < run.frames && !endingOf(game); frame++) step(game, run.buttons);
    }
    frames += game.frame;
  }
  return (1e6 * (performance.now() - start)) / frames;
}

/** In nanoseconds. Every frame of a match that shows a change pays this too. */
function timeOfWriting(): number {
  const snapshot = snapshotOf(startPlay(SETUP));
  const start = performance.now();
  for (let count = 0; count < SNAPSHOTS; count++) JSON.stringify(snapshot);
  return (1e6 * (performance.now() - start)) / SNAPSHOTS;
}

export async function measureEngine(): Promise<Row[]> {
  const text = readFileSync(new URL('../apps/cli/reference/games.jsonl', import.meta.url), 'utf8');
  const scripts = text.trim().split('\n').map(parseScript);
  const passes = Array.from({ length: PASSES }, () => ({ frame: timeOfFrame(scripts), writing: timeOfWriting() }));
  const warm = (figure: 'frame' | 'writing'): number => median(passes.slice(PASSES / 3).map((pass) => pass[figure]));
  return [
    ratioRow('A frame of the engine', [warm('frame'), warm('writing')], ' ns', 0.1, 'to write a snapshot as JSON'),
  ];
}
