import {
  type Buttons,
  cellsOf,
  endingOf,
  formatField,
  type Game,
  GameEvent,
  OutOfPieces,
  type Piece,
  pieceOf,
  step,
} from '@longbar/engine';
import { type Script, startScript } from './script';

function totals({ score, lines, level }: Game): string {
  return `score=${score} lines=${lines} level=${level}`;
}

function spawnLine(game: Game): string {
  return `${game.frame} spawn ${pieceOf(game)?.shape} next=${game.next} ${totals(game)} field=${formatField(game.field)}\n`;
}

function cells(game: Game, piece: Piece): string {
  return cellsOf(game.setup.rules, piece)
    .map(({ x, y }) => `${x},${y}`)
    .join(' ');
}

/** Steps the game, and gives the frame's lines of the log. */
function logFrame(game: Game, buttons: Buttons): string {
  // The phase from before the step still tells where the piece is on the frame that it lands.
  const { phase } = game;
  const before = pieceOf(game);
  const events = step(game, buttons);
  let log = '';
  if (before && phase.kind === 'falling' && phase.piece !== before) {
    const after = cells(game, phase.piece);
    if (after !== cells(game, before)) log += `${game.frame} move ${after}\n`;
  }
  if (events & GameEvent.land) log += `${game.frame} land\n`;
  if (events & GameEvent.spawn) log += spawnLine(game);
  if (endingOf(game)) log += `${game.frame} ${endingOf(game)} ${totals(game)}\n`;
  return log;
}

/** Plays the script to its game's end or its last input. Running out of pieces throws a `SyntaxError`. */
export function logOf(script: Script): string {
  let game: Game | undefined;
  try {
    game = startScript(script);
    let log = `game ${script.name}\n${spawnLine(game)}`;
    for (const { frames, buttons } of script.inputs) {
      for (let i = 0; i < frames && !endingOf(game); i++) log += logFrame(game, buttons);
    }
    return log;
  } catch (error) {
    if (!(error instanceof OutOfPieces)) throw error;
    throw new SyntaxError(`"pieces" runs out on frame ${game?.frame ?? 0}: ${error.message}`);
  }
}
