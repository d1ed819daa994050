import type { Game } from '@longbar/engine';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { formatNumber } from '../text/describe';
import { Board } from './board';
import type { Candidate } from './candidates';
import styles from './review.module.css';

/** The coach's values are estimates, so their last digits would say nothing. */
const VALUE_STEP = 100;
const RANKS = ['first', 'second', 'third'] as const;

interface Props {
  game: Game;
  candidates: readonly Candidate[];
  shown: Candidate | undefined;
  cell: number;
  onShow(index: number): void;
}

/** A small board for each placement. The one with the focus is shown on the large board. */
export function CandidateCards({ game, candidates, shown, cell, onShow }: Props): ReactElement {
  const { t } = useTranslation();
  return (
    <section className={styles.candidates} aria-label={t('review.toCome')}>
      <p className="note">{t('review.toCome')}</p>
      {candidates.map((candidate, index) => {
        const { rank, isPlayed, isPoor, value } = candidate;
        const place = RANKS[rank ?? -1];
        return (
          <button
            key={rank ?? 'played'}
            type="button"
            aria-pressed={candidate === shown}
            onFocus={() => onShow(index)}
            onClick={() => onShow(index)}
          >
            <Board game={game} shown={candidate} cell={cell} />
            <span>
              {place && <span>{t(`review.ranks.${place}`)} </span>}
              {isPlayed && <span data-poor={isPoor}>{t('review.played')} </span>}
              <b>{formatNumber(VALUE_STEP * Math.round(value / VALUE_STEP))}</b>
            </span>
          </button>
        );
      })}
    </section>
  );
}
