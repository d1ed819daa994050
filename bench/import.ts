import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createQuickBot } from '@longbar/bot';
import { advance, endingOf, type Play, PRESETS, recordingOf, startPlay, TIMINGS } from '@longbar/engine';
import { writeNgf } from '@longbar/match/ngf';
import { CLI } from '../scripts/setup/build.mjs';
import { BENCHMARK_SEEDS } from './bot-game';
import { newFolder } from './build-tools';
import { median, type Row } from './rows';

const FRAMES = 25 * 60 * TIMINGS.ntsc.framesPerSecond;
const RUNS = 5;

/** The first game that a CPU keeps going for the whole time, on a level 19 that never rises. */
function longGame(): Play {
  for (const seed of BENCHMARK_SEEDS) {
    const rules = { ...PRESETS.nes, levelUp: 'never' } as const;
    const play = startPlay({ rules, region: 'ntsc', mode: 'A', level: 19, height: 0, seed });
    const bot = createQuickBot(4);
    const goesOn = (): boolean => play.game.frame < FRAMES || play.game.phase.kind !== 'falling';
    while (goesOn() && !endingOf(play.game)) advance(play, bot.buttons(play.game));
    if (!endingOf(play.game)) return play;
  }
  throw new Error('No game lasted 25 minutes');
}

export async function measureImport(): Promise<Row[]> {
  const play = longGame();
  const file = join(newFolder(), 'long.ngf');
  writeFileSync(file, writeNgf(recordingOf(play)));
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    const { stdout, stderr } = spawnSync(process.execPath, [CLI, 'verify', file], { encoding: 'utf8' });
    if (stderr || !stdout.includes(`score=${play.game.score} `)) throw new Error(`It was misread: ${stdout}${stderr}`);
    return (performance.now() - start) / 1000;
  });
  const seconds = median(times);
  return [["Import of a console's 25-minute game", `${seconds.toFixed(2)} s`, '', 'under 3 s', seconds < 3]];
}
