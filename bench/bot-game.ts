import {
  advance,
  type Buttons,
  endingOf,
  type Game,
  type Play,
  PRESETS,
  type Rules,
  seedAt,
  startPlay,
} from '@longbar/engine';

export const BENCHMARK_SEEDS = Array.from({ length: 40 }, (_, i) => seedAt((i + 0.37) / 40.1));
const RULES: Rules = { ...PRESETS.nes, cap: { level: 39, effect: 'halt' } };

/** Plays one game of NTSC mode A by the NES rules, with a halt at level 39. */
export function playGame(level: number, seed: string, buttonsFor: (game: Game) => Buttons): Play {
  const play = startPlay({ rules: RULES, region: 'ntsc', mode: 'A', level, height: 0, seed });
  while (!endingOf(play.game)) advance(play, buttonsFor(play.game));
  return play;
}
