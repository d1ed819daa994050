import {
  advance,
  type Buttons,
  endingOf,
  type Falling,
  type Game,
  GameEvent,
  type Play,
  PRESETS,
  type Recording,
  recordingOf,
  type Setup,
  startPlay,
} from '@longbar/engine';
import { createBot, type Strength } from './index';
import { Board, formsOf } from './moves/board';
import { tapping } from './moves/hands';
import { Reach } from './moves/reach';
import { newHoles } from './review/reasons';

/** The inputs that put a piece that has just spawned where it makes two or three holes, if there is such a place. */
function misdropIn(game: Game): Buttons[] | undefined {
  const { field, gravity, frame, phase, setup } = game;
  const { shape } = (phase as Falling).piece;
  const [board, reach] = [new Board(setup.rules), new Reach(setup.rules.height)];
  board.read(field);
  const all = reach.placements(board, formsOf(setup.rules)[shape], { firstFall: gravity, gravity }, tapping(4, 2));
  const bad = all.filter((placement) => [2, 3].includes(newHoles(game, { shape, ...placement })));
  const chosen = bad[frame % bad.length];
  return chosen && reach.inputsFor(chosen).frames;
}

/** A bot's game from level 18, up to so many lines. From the piece `misdropFrom`, the first that can is put where it makes two or three holes. */
export function botGame(
  strength: Strength,
  changes: Partial<Setup>,
  lines: number,
  misdropFrom = Number.POSITIVE_INFINITY,
): { play: Play; recording: Recording; planted: number | null } {
  const play = startPlay({
    rules: PRESETS.nes,
    region: 'ntsc',
    mode: 'A',
    level: 18,
    height: 0,
    seed: 'A08809',
    ...changes,
  });
  const bot = createBot(strength);
  let piece = 1;
  let planted: number | null = null;
  while (!endingOf(play.game) && play.game.lines < lines) {
    if (!(advance(play, bot.buttons(play.game)) & GameEvent.spawn)) continue;
    piece += 1;
    const frames = planted === null && piece >= misdropFrom ? misdropIn(play.game) : undefined;
    if (!frames) continue;
    planted = piece;
    for (const buttons of frames) advance(play, buttons);
  }
  return { play, recording: recordingOf(play), planted };
}
