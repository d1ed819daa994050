// What is left of a game: the lines at each speed and pay, and how many of them a pair of hands is likely to last.
import {
  capEffect,
  EMPTY,
  framesPerRow,
  type Game,
  type Setup,
  speedLevel,
  type Totals,
  totalsAfter,
} from '@longbar/engine';
import type { Rhythm } from '../moves/hands';
import { HORIZON_LINES } from './layout';
import RATES from './rates.json' with { type: 'json' };
import {
  GAME_OVER,
  HIGHEST_STAKE,
  isHopeless,
  LONGEST_WARNING,
  type Situation,
  type Tempo,
  tempoOf,
} from './situation';

/** Lines beyond so many, or beyond so small a chance to get there, add nothing to the stake. */
const FURTHEST = { lines: 600, chance: 0.002 };

/** The blocks on an average field, in lines. */
const USUAL_STACK = 4;

/** What a point at level 0 is worth at this level. */
export function payFactor({ setup, level }: Pick<Game, 'setup' | 'level'>): number {
  return setup.rules.linePoints === 'flat' ? 1 : level + 1;
}

/** The frames per row after a given number of further lines. */
export function gravityAfter(game: Game, lines: number): number {
  const totals = totalsAfter(game.setup, { ...game, lines: game.lines + lines }, 0, 0);
  return framesPerRow(game.setup, speedLevel(game.setup, totals));
}

/** The tempo and the pay of each line to come, up to a level cap. */
function* linesAhead(setup: Setup, from: Totals, rhythm: Rhythm): Generator<{ tempo: Tempo; factor: number }> {
  const tempos: Tempo[] = [];
  for (let totals = from; totals === from || !capEffect(setup, totals.level); ) {
    const gravity = framesPerRow(setup, speedLevel(setup, totals));
    const tempo = tempos[gravity] ?? tempoOf(rhythm, gravity);
    const factor = payFactor({ setup, level: totals.level });
    tempos[gravity] = tempo;
    yield { tempo, factor };
    // Under some rules the score sets the level.
    const score = totals.score + factor * (RATES[tempo.speed]?.pay ?? 0);
    totals = totalsAfter(setup, { score, lines: totals.lines + 1, level: totals.level }, 0, 0);
  }
}

/** What is left of `total` points, at this speed, after the network's horizon and `ready` further lines. */
function beyondHorizon(total: number, { speed }: Tempo, ready: number): number {
  const { pay = 0, life = 1 } = RATES[speed] ?? {};
  // On an average field, a player who may top out gets through this many lines of the horizon.
  const hazard = HORIZON_LINES / life;
  const lines = (HORIZON_LINES * (Math.sqrt(hazard * hazard + 4) - hazard)) / 2;
  // Each line uses up its pay, but also leaves its risk behind.
  return total - (lines + ready) * (pay - total / life);
}

export function situationOf(game: Game, rhythm: Rhythm): Situation {
  const tempo = tempoOf(rhythm, game.gravity);
  let change: Situation['change'] = null;
  let [lines, total, chance] = [0, 0, 1];
  for (const line of linesAhead(game.setup, game, rhythm)) {
    if (!change && lines <= LONGEST_WARNING && line.tempo.speed !== tempo.speed) {
      // The network counts the points up to a change of speed itself.
      [change, total, chance] = [{ lines, tempo: line.tempo }, 0, 1];
    }
    const { pay = 0, life = 1 } = RATES[line.tempo.speed] ?? {};
    total += (chance * pay * line.factor) / payFactor(game);
    chance *= 1 - 1 / life;
    lines += 1;
    if (lines > LONGEST_WARNING && (lines === FURTHEST.lines || chance < FURTHEST.chance)) break;
  }
  if (!change && lines <= LONGEST_WARNING) change = { lines, tempo: GAME_OVER };
  // The network counts the lines that lie ready on the field, so they are no longer to come.
  const ready = change ? 0 : game.field.join('').replaceAll(EMPTY, '').length / game.setup.rules.width - USUAL_STACK;
  const last = change?.tempo ?? tempo;
  return { tempo, change, stake: isHopeless(last) ? 0 : Math.min(HIGHEST_STAKE, beyondHorizon(total, last, ready)) };
}
