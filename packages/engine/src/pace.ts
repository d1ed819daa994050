import { piecesPlaced, scoreAtLines } from './figures';
import type { Play } from './play';

/** What a recorded game sets for someone who races it. */
export interface Pace {
  /** The recorded game at its end. */
  readonly final: Play;
  /** A game that was stopped might have gone on scoring, so the race is over as many pieces as it placed. */
  readonly pieces: number | null;
}

export function paceOf(final: Play): Pace {
  return { final, pieces: final.game.phase.kind === 'over' ? null : piecesPlaced(final) };
}

export function piecesLeft({ pieces }: Pace, play: Play): number | null {
  return pieces === null ? null : Math.max(0, pieces - piecesPlaced(play));
}

/** Whether the racer has come as far as a game that was stopped. The last piece is paid only if the recorded one was. */
export function isAtFinish(pace: Pace, play: Play): boolean {
  const { kind } = play.game.phase;
  if (piecesLeft(pace, play) !== 0 || kind === 'stuck') return false;
  return kind !== 'settling' || pace.final.game.phase.kind === 'settling';
}

/**
 * How far the racer is ahead at equal lines. In mode A that is points, and past the recorded game's last line it is
 * measured against the final score. In mode B it is frames, at the most lines that both games have reached.
 */
export function leadOver({ final }: Pace, { game, statistics: { history } }: Play): number {
  const recorded = final.statistics.history;
  if (game.setup.mode === 'A') {
    if (game.lines > final.game.lines) return game.score - final.game.score;
    return scoreAtLines(history, game.lines) - scoreAtLines(recorded, game.lines);
  }
  const lines = Math.min(game.lines, final.game.lines, game.setup.rules.goal);
  const reachedAt = (clears: typeof history): number => clears.find((each) => each.lines >= lines)?.frame ?? 0;
  return reachedAt(recorded) - reachedAt(history);
}
