import { readFileSync } from 'node:fs';
import { endingOf, step } from '@longbar/engine';
import { parseScript, type Script, startScript } from '../apps/cli/src/simulate/script';
import { median, type Row } from './rows';

const PASSES = 60;

function framesPerSecond(scripts: readonly Script[]): number {
  const start = performance.now();
  let frames = 0;
  for (const script of scripts) {
    const game = startScript(script);
    for (const run of script.inputs) {
      for (let frame = 0; frame < run.frames && !endingOf(game); frame++) step(game, run.buttons);
    }
    frames += game.frame;
  }
  return (1000 * frames) / (performance.now() - start);
}

export async function measureEngine(): Promise<Row[]> {
  const text = readFileSync(new URL('../apps/cli/reference/games.jsonl', import.meta.url), 'utf8');
  const scripts = text.trim().split('\n').map(parseScript);
  const warm = Array.from({ length: PASSES }, () => framesPerSecond(scripts)).slice(PASSES / 3);
  const millions = median(warm) / 1e6;
  return [['Engine, frames a second', `${millions.toFixed(1)} million`, '', 'at least 10 million', millions >= 10]];
}
