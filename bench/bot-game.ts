import { advance, type Buttons, endingOf, type Game, type Play, PRESETS, seedAt, startPlay } from '@longbar/engine';

export const BENCHMARK_SEEDS = Array.from({ length: 20 }, (_, i) => seedAt((i + 0.37) / 20.1));
/** Far beyond level 29, so that a bot that could survive there still stops. */
const MOST_LINES = 1000;

/** Plays one game of NTSC mode A by the NES rules. */
export function playGame(level: number, seed: string, buttonsFor: (game: Game) => Buttons): Play {
  const play = startPlay({ rules: PRESETS.nes, region: 'ntsc', mode: 'A', level, height: 0, seed });
  while (!endingOf(play.game) && play.game.lines < MOST_LINES) advance(play, buttonsFor(play.game));
  return play;
}
