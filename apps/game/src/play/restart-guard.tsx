import type { Result } from '@longbar/engine';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Ribbon } from '../ui/layer';

/** In milliseconds. */
const SECOND_PRESS_WITHIN = 2000;

/** A game that is well under way, or that has half of the player's best score. */
export function isGoodGame({ score, lines, ending }: Result, best: number): boolean {
  return !ending && (lines >= 30 || (lines >= 4 && 2 * score >= best));
}

/** Restart takes one press in a poor game and two in a good one. `notice` asks for the second, and covers no well. */
export function useRestartGuard(
  isGood: () => boolean,
  onRestart: () => void,
): { press(): void; notice: ReactElement | null } {
  const { t } = useTranslation();
  const [asking, setAsking] = useState(false);
  useEffect(() => {
    const timer = asking ? setTimeout(() => setAsking(false), SECOND_PRESS_WITHIN) : undefined;
    return () => clearTimeout(timer);
  }, [asking]);
  return {
    press: () => (asking || !isGood() ? onRestart() : setAsking(true)),
    notice: asking ? <Ribbon text={t('window.pressAgain')} /> : null,
  };
}
