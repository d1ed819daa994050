import { type Moment, type Review, turningPoint } from '@longbar/bot';
import { TIMINGS } from '@longbar/engine';
import type { Replay } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { drawPreview } from '../board/draw/block';
import { Picture } from '../board/live';
import { Explanation, Placements } from '../play/judgement';
import judgementStyles from '../play/judgement.module.css';
import { PlacementPicture } from '../play/placement-picture';
import { formatNumber } from '../text/describe';
import { Choice } from '../ui/choice';
import { useRows } from '../ui/pages';
import { useNarrow } from '../ui/services';
import { Lane, MARKS } from './lane';
import styles from './review.module.css';

/** A piece of one player's game. */
export interface Place {
  player: number;
  piece: number;
}

export function wonAtIn({ winner }: Replay, reviews: readonly Review[]): Place | null {
  const [won, lost] = winner === null ? [] : [reviews[winner], reviews[1 - winner]];
  const piece = won && lost ? turningPoint(won, lost) : null;
  return piece === null || winner === null ? null : { player: 1 - winner, piece };
}

/** The piece at which the lead was won, and then all players' worst placements, the worst first. */
export function placesOf(reviews: readonly Review[], wonAt: Place | null): Place[] {
  const worst = reviews
    .flatMap((review, player) => review.worst.map(({ piece, loss }) => ({ player, piece, loss })))
    .sort((a, b) => b.loss - a.loss)
    .filter((place) => !isSamePlace(place, wonAt));
  return [...(wonAt ? [wonAt] : []), ...worst];
}

function isSamePlace(a: Place, b: Place | null): boolean {
  return a.player === b?.player && a.piece === b.piece;
}

interface Props {
  replay: Replay;
  reviews: readonly Review[];
  /** The number of pieces in the longest game. */
  pieces: number;
  wonAt: Place | null;
  chosen: Place;
  moment: Moment | undefined;
  onChoose(place: Place): void;
}

/** Each player's accuracy and timeline, and under them one moment. */
export function Findings(props: Props): ReactElement {
  const { t } = useTranslation();
  const { replay, reviews, pieces, wonAt, chosen, moment, onChoose } = props;
  const narrow = useNarrow();
  const isMatch = reviews.length > 1;
  const marks = (Object.keys(MARKS) as (keyof typeof MARKS)[]).filter((mark) => mark !== 'won' || wonAt);
  return (
    <div className={styles.review}>
      {reviews.map((review, player) => {
        const { name, recording } = replay.players[player] ?? replay.players[0];
        const rate = formatNumber(TIMINGS[recording.setup.region].framesPerSecond / review.style.tapGap);
        return (
          <section key={name + String(player)} aria-label={name} data-seat={player}>
            <header>
              <bdi>{name}</bdi>
              <span className="help">
                {review.style.autoShift ? t('review.autoShift') : t('review.taps', { rate })}
              </span>
              <span>{t('review.accuracy')}</span>
              <b data-figure="accuracy">{review.accuracy === null ? '-' : formatNumber(review.accuracy, 1)}</b>
            </header>
            <Lane
              {...{ review, pieces }}
              width={narrow ? 250 : 440}
              height={isMatch ? 21 : 34}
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
      {moment && <MomentView {...props} moment={moment} />}
    </div>
  );
}

function MomentView({ replay, reviews, wonAt, chosen, moment, onChoose }: Props & { moment: Moment }): ReactElement {
  const { t } = useTranslation();
  const { game } = moment.landing;
  const nameOf = (player: number): string => replay.players[player]?.name ?? '';
  const other = reviews[1 - chosen.player]?.moments[chosen.piece - 1];
  const spareRows = useRows(0);
  const cell = Math.min(8, (reviews.length > 1 ? 4 : 5) + (useNarrow() ? 2 : Math.floor(0.9 * spareRows)));
  const places = placesOf(reviews, wonAt);
  const listed = places.find((place) => isSamePlace(place, chosen));
  const look = { rules: game.setup.rules, level: game.level, patterns: false };
  return (
    <div className={judgementStyles.judgement}>
      <Placements landing={moment.landing} judgement={moment} cell={cell} />
      {other && (
        <PlacementPicture
          game={other.landing.game}
          piece={other.landing.piece}
          tone="plain"
          cell={cell}
          caption={nameOf(1 - chosen.player)}
        />
      )}
      <div className={judgementStyles.words} aria-live="polite">
        {places.length > 0 && (
          <Choice
            label={t('review.moment')}
            value={listed ?? null}
            values={listed ? places : [null, ...places]}
            text={(place) => `${place ? places.indexOf(place) + 1 : '-'}/${places.length}`}
            onChange={(place) => place && onChoose(place)}
          />
        )}
        <p className={styles.where}>
          <bdi>
            {[reviews.length > 1 && nameOf(chosen.player), t('review.piece', { piece: moment.piece })]
              .filter(Boolean)
              .join(' · ')}
          </bdi>
          <span className="help">{t('review.next')}</span>
          <Picture
            width={16}
            height={8}
            label={game.next}
            draw={(context) => drawPreview(context, look, game.next, 4)}
          />
        </p>
        {isSamePlace(chosen, wonAt) && (
          <p className="warning">{t('review.wonHere', { name: nameOf(1 - chosen.player) })}</p>
        )}
        <Explanation judgement={moment} />
      </div>
    </div>
  );
}
