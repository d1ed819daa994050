import type { Game } from '@longbar/engine';
import { pieceNumber, type ReplayPlayer } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { drawPreview } from '../board/draw/block';
import { Picture } from '../board/live';
import { formatNumber } from '../text/describe';
import { Board } from './board';
import type { Candidate } from './candidates';
import type { Place } from './places';
import styles from './review.module.css';

interface Props {
  game: Game;
  place: Place;
  player: ReplayPlayer;
  shown?: Candidate;
  played?: Candidate;
  cell: number;
}

/** The large board, beside the game's figures at that piece. */
export function Position({ game, place, player, ...board }: Props): ReactElement {
  const { t } = useTranslation();
  const { setup, level, lines, score, next } = game;
  const figures = { piece: pieceNumber(player, place.piece), level, lines, score };
  const look = { rules: setup.rules, level, patterns: false };
  return (
    <div className={styles.position} data-seat={place.player}>
      <dl>
        {(['piece', 'level', 'lines', 'score'] as const).map((figure) => (
          <div key={figure}>
            <dt>{t(figure === 'piece' ? 'review.piece' : `stage.${figure}`)}</dt>
            <dd data-figure={figure}>{formatNumber(figures[figure])}</dd>
          </div>
        ))}
        <div>
          <dt>{t('stage.next')}</dt>
          <dd>
            <Picture width={32} height={16} label={next} draw={(context) => drawPreview(context, look, next, 8)} />
          </dd>
        </div>
      </dl>
      <Board {...board} game={game} label={t('review.board', { name: player.name })} />
    </div>
  );
}
