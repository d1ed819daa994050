import { isOver, type Round } from '@longbar/match';
import type { TFunction } from 'i18next';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { describeSome } from '../../text/describe';
import { Ribbon } from '../../ui/layer';

/** Whose games have lost time by standing still, the longest first, or `''`. */
export function describeStalls(t: TFunction, { players }: Round): string {
  const stalled = players.filter(({ lost }) => lost > 0).sort((a, b) => b.lost - a.lost);
  const games = describeSome(
    stalled.map(({ name, lost }) => t('match.lostBy', { name, seconds: lost })),
    2,
    ', ',
  );
  return games && t('match.stoodStill', { games });
}

export function StallRibbon({ round }: { round: Round }): ReactElement | null {
  const text = describeStalls(useTranslation().t, round);
  return text && !isOver(round) ? <Ribbon text={text} /> : null;
}
