import { Button, type Buttons, cellsOf, dropped, fits, type Game, type Piece } from '@longbar/engine';

export const STRENGTHS = [1, 2, 3, 4] as const;
export type Strength = (typeof STRENGTHS)[number];

/** Plays one game. */
export interface Bot {
  /** Call exactly once before each step. It never changes the game. */
  buttons(game: Game): Buttons;
}

export function createBot(strength: Strength): Bot {
  return {
    buttons({ phase, field, frame, setup: { rules } }: Game): Buttons {
      if (phase.kind !== 'falling') return 0;
      const depth = (piece: Piece): number =>
        cellsOf(rules, dropped(rules, field, piece)).reduce((sum, { y }) => sum + y, 0);
      const places = Array.from({ length: rules.width }, (_, x) => ({ ...phase.piece, x })).filter((piece) =>
        fits(rules, field, piece),
      );
      const x = places.sort((a, b) => depth(b) - depth(a))[0]?.x ?? phase.piece.x;
      if (x === phase.piece.x) return Button.down;
      if (frame % (7 - strength) > 0) return 0;
      return x < phase.piece.x ? Button.left : Button.right;
    },
  };
}
