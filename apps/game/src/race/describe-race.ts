import type { Pace } from '@longbar/engine';
import type { Decision, Replay } from '@longbar/match';
import type { TFunction } from 'i18next';
import { targetFigure, targetKind } from '../board/race-figures';

/** What it takes to win, and whatever else the racer should know before the start. */
export function describeTerms(t: TFunction, pace: Pace, language: string): string[] {
  const { final, pieces } = pace;
  const kind = targetKind(pace);
  const target = kind === 'time' ? targetFigure(pace, final).text : final.game[kind].toLocaleString(language);
  return [
    t(`race.task.${kind}`, { target }),
    ...(pieces === null ? [] : [t('race.stopped', { pieces })]),
    ...(final.attacks.length > 0 ? [t('race.attacks')] : []),
  ];
}

export function describeWinner(t: TFunction, { players, winner }: Replay): string {
  return winner === null ? t('verdict.draw') : t('verdict.wins', { name: players[winner]?.name });
}

/** A race has no forfeits and no attacks of its own, and so only these reasons. */
export function describeReason(t: TFunction, { reason }: Decision): string {
  return t(`verdict.reasons.${reason as 'score' | 'lines' | 'goal' | 'level'}`);
}
