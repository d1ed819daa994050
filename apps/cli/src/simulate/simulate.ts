import type { Command } from 'commander';
import { FILES_HELP } from '../input';
import { answerLines } from '../lines';
import { logOf } from './log';
import { parseScript } from './script';

const ABOUT = `Runs game scripts by the NES rules and prints a log of each spawn, move, landing
and ending, with its frame. A script is one JSON object on one line.`;

const MORE_HELP = `
Keys:
  name     The title of the log (required)
  inputs   Runs of frames, such as "20DB 3." (required). The buttons are L, R,
           D (down), A (clockwise) and B (counter-clockwise); . is none
  pieces   The pieces in order, such as "SOJL" (required, unless there is a seed)
  seed     Six hex digits that deal the pieces and the mode B field
  field    Rows of # and . down to the floor, joined by /, or - (default) for none
  region   "ntsc" (default) or "pal"
  mode     "A" (default) or "B"
  level    The start level, 0 (default) to 29
  height   How high a seed's mode B field is, 0 (default) to 5
  phase    The console's frame counter at the start, 0 (default) to 3
  held     The buttons held on frame 0; . by default
  lines    Lines already cleared, 0 (default) to 9999. With the start level,
           they set the level on frame 0
  cap      A level cap for mode A, such as {"level":39,"effect":"halt"}. The
           effect "halt" ends the game, and "double" drops two rows a frame
  dasOnly  true limits tapping to the speed of auto-shift; false by default

Examples:
  longbar simulate games.jsonl
  echo '{"name":"tap","pieces":"TJ","inputs":"1L 1. 1A"}' | longbar simulate`;

export function declare(command: Command): void {
  command
    .description(ABOUT)
    .addHelpText('after', MORE_HELP)
    .argument('[FILE...]', FILES_HELP)
    .action((files: string[]) => answerLines(files, (line) => logOf(parseScript(line))));
}
