import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createQuickBot } from '@longbar/bot';
import { advance, endingOf, type Play, PRESETS, recordingOf, resultOf, startPlay, TIMINGS } from '@longbar/engine';
import { formatReplay, type Replay } from '@longbar/match';
import { writeNgf } from '@longbar/match/ngf';
import { CLI } from '../scripts/setup/build.mjs';
import { BENCHMARK_SEEDS } from './bot-game';
import { newFolder } from './build-tools';
import { median, type Row, ratioRow } from './rows';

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

/** In seconds, for the whole process. */
function timeVerify(name: string, content: string | Uint8Array, score: number): number {
  const file = join(newFolder(), name);
  writeFileSync(file, content);
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    const { stdout, stderr } = spawnSync(process.execPath, [CLI, 'verify', file], { encoding: 'utf8' });
    if (stderr || !stdout.includes(`score=${score} `)) throw new Error(`It was misread: ${stdout}${stderr}`);
    return (performance.now() - start) / 1000;
  });
  return median(times);
}

export async function measureImport(): Promise<Row[]> {
  const play = longGame();
  const [recording, result] = [recordingOf(play), resultOf(play.game)];
  const players: Replay['players'] = [{ name: 'CPU', recording, result }];
  const replay = formatReplay({ date: new Date().toISOString(), kind: 'solo', players, winner: null });
  const times: [number, number] = [
    timeVerify('long.ngf', writeNgf(recording), result.score),
    timeVerify('long.longbar', replay, result.score),
  ];
  return [ratioRow("Import of a console's 25-minute game", times, ' s', 10, 'for its replay')];
}
