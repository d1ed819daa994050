import { Button, cellsOf, dropped, fits, PRESETS, withPiece } from '@longbar/engine';
import { DEFAULT_OPTIONS } from './model/options';

/** A narrow field and hard drops make for short games with many attacks. */
export const QUICK = {
  ...DEFAULT_OPTIONS,
  rules: { ...PRESETS.nes, width: 6, height: 14, hardDrop: true },
  seed: '4A7C21',
};

function worth(rules, field, piece) {
  const after = withPiece(rules, field, piece);
  const cells = cellsOf(rules, piece);
  const holes = cells.filter(({ x, y }) => after[y + 1]?.[x] === '.').length;
  return cells.reduce((sum, { y }) => sum + y, 0) - 6 * holes;
}

/** The buttons of a passable player who, from frame `givesUpAt`, drops each piece where it spawns. */
export function stacker(game, givesUpAt = Infinity) {
  const { phase, field, frame, setup } = game;
  const { rules } = setup;
  if (phase.kind !== 'falling' || frame % 2) return 0;
  if (frame >= givesUpAt) return Button.hardDrop;
  const { piece } = phase;
  const [best = piece] = [0, 1, 2, 3]
    .flatMap((turn) => Array.from({ length: rules.width }, (_, x) => ({ ...piece, turn, x })))
    .filter((place) => fits(rules, field, place))
    .map((place) => ({ ...place, worth: worth(rules, field, dropped(rules, field, place)) }))
    .sort((a, b) => b.worth - a.worth);
  if (best.turn !== piece.turn) return Button.clockwise;
  if (best.x === piece.x) return Button.hardDrop;
  return best.x < piece.x ? Button.left : Button.right;
}
