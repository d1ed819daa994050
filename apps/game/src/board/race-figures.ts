// What a race against a recorded game shows, in the app and in an exported page alike.
import { leadOver, type Pace, type Play, piecesLeft } from '@longbar/engine';

export interface RaceFigure {
  text: string;
  tone: 'good' | 'bad' | '';
}

/** To a tenth of a second, since a race to the goal may be that close. */
export function formatSplit({ game }: Play, frames = game.frame): string {
  const tenths = Math.floor((10 * frames) / game.timing.framesPerSecond);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}

/** The figure that decides the race. */
export function targetKind({ final: { game } }: Pace): 'score' | 'lines' | 'time' {
  if (game.setup.mode === 'A') return 'score';
  return game.phase.kind === 'over' && game.phase.ending === 'cleared' ? 'time' : 'lines';
}

/** The recorded game's final figure. Its tone is `good` once it is beaten, and `bad` once it cannot be. */
export function targetFigure(pace: Pace, { game }: Play): RaceFigure {
  const kind = targetKind(pace);
  const final = pace.final.game;
  if (kind === 'time') return { text: formatSplit(pace.final), tone: game.frame > final.frame ? 'bad' : '' };
  return { text: String(final[kind]), tone: game[kind] > final[kind] ? 'good' : '' };
}

/** In points or, in mode B, in seconds. */
export function leadFigure(pace: Pace, play: Play): RaceFigure {
  const lead = leadOver(pace, play);
  if (lead === 0) return { text: '=', tone: '' };
  const { setup, timing } = play.game;
  const amount = setup.mode === 'A' ? Math.abs(lead) : (Math.abs(lead) / timing.framesPerSecond).toFixed(1);
  return lead > 0 ? { text: `+${amount}`, tone: 'good' } : { text: `-${amount}`, tone: 'bad' };
}

export function piecesFigure(pace: Pace, play: Play): RaceFigure {
  return { text: String(piecesLeft(pace, play) ?? ''), tone: '' };
}
