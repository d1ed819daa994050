// The options of `serve` for a qualifying window.
import { DEFAULT_WINDOW, type EventPlan, hasWindow, isSeeded, LIMITS, type WindowPlan } from '@longbar/match';
import type { Option } from 'commander';
import { checkedFlag, numberFlag } from '../flags';
import { Fault } from '../output';

type Ranking = Pick<WindowPlan, 'rankBy'> & Partial<Pick<WindowPlan, 'mark'>>;

export interface WindowFlags {
  window?: number;
  rankBy?: Ranking;
  cut?: number;
}

function faultOfMinutes(text: string): string | false {
  const fits = /^(\d+|\d*\.\d+)$/.test(text) && Number(text) > 0 && Number(text) <= LIMITS.windowMinutes;
  return !fits && `is "${text}"; use minutes above 0 and up to ${LIMITS.windowMinutes}, such as 20 or 0.5`;
}

function rankingOf(text: string): Ranking | null {
  if (text === 'best' || text === 'best-three') return { rankBy: text };
  const mark = Number(/^over:(\d+)$/.exec(text)?.[1]);
  return mark >= 1 && mark <= LIMITS.mark ? { rankBy: 'over', mark } : null;
}

function faultOfRanking(text: string): string | false {
  return !rankingOf(text) && `is "${text}"; use best, best-three, or over:SCORE with a score from 1 to ${LIMITS.mark}`;
}

export function windowFlags(): Option[] {
  const { minutes, rankBy } = DEFAULT_WINDOW;
  return [
    checkedFlag(
      '--window <MINUTES>',
      `How long the qualifying window is open (default: ${minutes})`,
      faultOfMinutes,
      Number,
    ),
    checkedFlag(
      '--rank-by <HOW>',
      `How it ranks: best, best-three, over:SCORE (default: ${rankBy})`,
      faultOfRanking,
      rankingOf,
    ),
    numberFlag('--cut <N>', 'How many go on from it (default: all)', 2, LIMITS.entrants),
  ];
}

/** Refuses an option that the plan would ignore. */
export function windowPlanOf(plan: EventPlan, { window, rankBy, cut }: WindowFlags): WindowPlan {
  const { format, seeding } = plan;
  const [stray] = Object.entries({ window, 'rank-by': rankBy, cut }).find(([, value]) => value !== undefined) ?? [];
  if (seeding === 'window' && !hasWindow(plan))
    throw new Fault(
      `${format} has no seeds; use --seeding window with --format knockout, double-elimination or round-robin`,
    );
  if (cut !== undefined && format === 'qualifier')
    throw new Fault('nothing follows --format qualifier; leave out --cut, or use --format knockout --seeding window');
  if (stray && !hasWindow(plan)) {
    const remedy = isSeeded(format) ? '--seeding window' : '--format qualifier, or --format knockout --seeding window';
    throw new Fault(`--${stray} needs a qualifying window; add ${remedy}`);
  }
  return { ...DEFAULT_WINDOW, minutes: window ?? DEFAULT_WINDOW.minutes, ...rankBy, cut: cut ?? null };
}
