import type { Review } from '@longbar/bot';
import { TIMINGS } from '@longbar/engine';
import type { Replay } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { formatNumber } from '../text/describe';
import { Lane, MARKS } from './lane';
import type { Place } from './places';
import styles from './review.module.css';

interface Props {
  replay: Replay;
  reviews: readonly Review[];
  /** The number of pieces in the longest game. */
  pieces: number;
  wonAt: Place | null;
  chosen: Place;
  /** The size of each lane. */
  width: number;
  height: number;
  onChoose(place: Place): void;
}

/** Each player's accuracy and timeline. */
export function Timelines({ replay, reviews, pieces, wonAt, chosen, width, height, onChoose }: Props): ReactElement {
  const { t } = useTranslation();
  const marks = (Object.keys(MARKS) as (keyof typeof MARKS)[]).filter((mark) => mark !== 'won' || wonAt);
  return (
    <div className={styles.timelines}>
      {reviews.map((review, player) => {
        const { name, recording, imported } = replay.players[player] ?? replay.players[0];
        const rate = formatNumber(TIMINGS[recording.setup.region].framesPerSecond / review.style.tapGap);
        return (
          <section key={name + String(player)} aria-label={name} data-seat={player}>
            <header>
              <bdi>{name}</bdi>
              <span className="help">
                {imported && `${t('imported.title')} · `}
                {review.style.autoShift ? t('review.autoShift') : t('review.taps', { rate })}
              </span>
              <span>{t('review.accuracy')}</span>
              <b data-figure="accuracy">{review.accuracy === null ? '-' : formatNumber(review.accuracy, 1)}</b>
            </header>
            <Lane
              {...{ review, pieces, width, height }}
              chosen={chosen.piece}
              isChosen={chosen.player === player}
              wonAt={wonAt && wonAt.player !== player ? wonAt.piece : null}
              label={t('review.timeline', { name })}
              onChoose={(piece) => onChoose({ player, piece })}
            />
          </section>
        );
      })}
      <p className={`${styles.legend} note`}>
        {marks.map((mark) => (
          <span key={mark}>
            <i style={{ background: MARKS[mark] }} />
            {t(`review.marks.${mark}`)}
          </span>
        ))}
      </p>
    </div>
  );
}
