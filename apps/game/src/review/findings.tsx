import { type Moment, type Reading, type Review, TAP_CHOICES } from '@longbar/bot';
import type { Replay } from '@longbar/match';
import { useStore } from '@nanostores/react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { fitMenu, spareHeight, type Viewport } from '../board/scale';
import { Explanation } from '../play/judgement';
import { Choice } from '../ui/choice';
import { useTall } from '../ui/pages';
import { useServices } from '../ui/services';
import { CandidateCards } from './candidate-cards';
import { candidatesOf } from './candidates';
import type { ChosenHands } from './hands';
import { isSamePlace, type Place, placesOf } from './places';
import { Position } from './position';
import styles from './review.module.css';
import { Timelines } from './timelines';

/** In the game's pixels: the widest menu, what its frame takes, and the figures beside the board with their gaps. */
const WIDTHS = { menu: 560, frame: 32, figures: 66 };

/** The sides of a cell on the large board and on the small ones, and a lane's size. */
function sizesFor(view: Viewport, players: number): { large: number; small: number; width: number; height: number } {
  const { scale, narrow } = fitMenu(view);
  const room = Math.min(WIDTHS.menu, Math.floor(view.width / scale)) - WIDTHS.frame;
  if (narrow) return { large: 10, small: 3, width: room, height: 24 };
  const spare = spareHeight(view);
  const large = Math.min(9 + Math.floor(spare / 20), Math.floor(room / 36));
  const left = spare + (players === 1 ? 26 : 0);
  return {
    large,
    small: Math.min(4, 2 + Math.floor(left / 26)),
    width: room - WIDTHS.figures - 10 * large,
    height: 19 + Math.min(20, Math.floor(left / 8)),
  };
}

interface Props {
  replay: Replay;
  readings: readonly Reading[];
  reviews: readonly Review[];
  wonAt: Place | null;
  chosen: Place;
  moment: Moment | undefined;
  hands: ChosenHands;
  /** Why some pieces have no grade. */
  caveat: string | undefined;
  onChoose(place: Place): void;
  onHands(hands: ChosenHands): void;
}

/** One piece on a large board, and beside it the timelines, the grade and the best placements. */
export function Findings({ readings, moment, hands, caveat, onHands, ...props }: Props): ReactElement {
  const { t } = useTranslation();
  const { replay, reviews, wonAt, chosen, onChoose } = props;
  const { large, small, ...lane } = sizesFor(useStore(useServices().environment).view, reviews.length);
  const isTall = useTall();
  const [picked, setPicked] = useState<Place & { index: number }>();
  const nameOf = (player: number): string => replay.players[player]?.name ?? '';
  const game = readings[chosen.player]?.landings[chosen.piece - 1]?.game;
  const candidates = game && moment ? candidatesOf(game, moment) : [];
  const played = candidates.find(({ isPlayed }) => isPlayed);
  const usual = played?.isPoor ? candidates[0] : played;
  const shown = (picked && isSamePlace(picked, chosen) && candidates[picked.index]) || usual;
  const places = placesOf(reviews, wonAt);
  const listed = places.find((place) => isSamePlace(place, chosen));
  return (
    <div className={`fill ${styles.review}`}>
      <Timelines {...props} {...lane} pieces={Math.max(...readings.map(({ landings }) => landings.length))} />
      <div className={styles.choices}>
        {places.length > 0 && (
          <Choice
            label={t('review.moment')}
            value={listed ?? null}
            values={listed ? places : [null, ...places]}
            text={(place) => `${place ? places.indexOf(place) + 1 : '-'}/${places.length}`}
            onChange={(place) => place && onChoose(place)}
          />
        )}
        <Choice<ChosenHands>
          label={t('review.hands')}
          value={hands}
          values={['own', ...TAP_CHOICES]}
          text={(each) => (typeof each === 'number' ? t('review.taps', { rate: each }) : t(`review.handsOf.${each}`))}
          onChange={onHands}
        />
      </div>
      {game && (
        <Position
          {...{ game, shown, played }}
          place={chosen}
          player={replay.players[chosen.player] ?? replay.players[0]}
          cell={large}
        />
      )}
      <div className={styles.words} data-tall={isTall} aria-live="polite">
        {moment && <Explanation judgement={moment} />}
        {isSamePlace(chosen, wonAt) && (
          <p className="warning">{t('review.wonHere', { name: nameOf(1 - chosen.player) })}</p>
        )}
        {caveat && <p className={`note ${styles.caveat}`}>{caveat}</p>}
      </div>
      {game && moment && (
        <CandidateCards
          {...{ game, candidates, shown }}
          cell={small}
          onShow={(index) => setPicked({ ...chosen, index })}
        />
      )}
    </div>
  );
}
