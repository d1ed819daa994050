import { piecesDealt } from '@longbar/engine';
import type { Replay } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/button';
import { ReviewButton } from '../ui/review-button';
import { useSettings } from '../ui/services';
import type { Plan } from './plan';
import type { SoloGame } from './solo-game';

const LAST_PIECES = 10;

export interface OfferProps<Kind extends Plan> {
  game: SoloGame<Kind>;
  onPlay(next: SoloGame<Kind>): void;
  /** Left out where there is no viewer to go to. */
  onWatch?(replay: Replay): void;
}

/** The buttons that replay, retry or review a game that is over. */
export function Offers<Kind extends Plan>({ game, onPlay, onWatch }: OfferProps<Kind>): ReactElement {
  const { t } = useTranslation();
  const [{ showExpert }] = useSettings();
  return (
    <>
      {piecesDealt(game.play.statistics) > 1 && (
        <Button onPress={() => onPlay(game.lastPieces(LAST_PIECES))}>{t('summary.lastTen')}</Button>
      )}
      <Button onPress={() => onPlay(game.sameSeed())}>
        {t(showExpert ? 'summary.sameSeed' : 'summary.samePieces')}
      </Button>
      {onWatch && <Button onPress={() => onWatch(game.replay())}>{t('summary.replay')}</Button>}
      <ReviewButton replay={() => game.replay()} />
    </>
  );
}
