import {
  Button,
  type Buttons,
  copyGame,
  createGame,
  formatRuns,
  type Game,
  legalTapGap,
  type Piece,
  type Run,
  type Setup,
  step,
} from '@longbar/engine';

const TAPS = [Button.left, Button.right, Button.clockwise, Button.counterClockwise];

interface Path {
  readonly game: Game;
  readonly runs: readonly Run[];
}

function keyOf({ x, y, turn }: Piece): string {
  return `${x},${y},${turn}`;
}

/**
 * Searches the engine itself for buttons that land the first piece at `target`, and gives them as a recording's inputs.
 * The taps are no faster than DAS only allows, so a person can repeat them.
 */
export function findInputs(setup: Setup, target: Piece): string | null {
  const start = createGame(setup);
  const gap = legalTapGap(start.timing);
  const paths: Path[] = [{ game: start, runs: [] }];
  // A place is searched again only when it is reached with more time left before the next fall.
  const earliest = new Map<string, number>();
  for (const path of paths) {
    for (const tap of [0 as Buttons, ...TAPS]) {
      const game = copyGame(path.game);
      const { phase } = game;
      if (phase.kind !== 'falling') continue;
      const { y } = phase.piece;
      step(game, tap);
      let waited = 0;
      // After a tap, wait for the gap between taps. Without a tap, wait for the piece to fall a row.
      for (; game.phase === phase && (tap ? waited < gap - 1 : phase.piece.y === y); waited++) step(game, 0);
      const runs = [...path.runs, { frames: 1, buttons: tap }, { frames: waited, buttons: 0 }];
      const key = keyOf(phase.piece);
      if (game.phase !== phase) {
        if (key === keyOf(target)) return formatRuns(runs.filter(({ frames }) => frames > 0));
      } else if (phase.fall < (earliest.get(key) ?? Number.POSITIVE_INFINITY)) {
        earliest.set(key, phase.fall);
        paths.push({ game, runs });
      }
    }
  }
  return null;
}
