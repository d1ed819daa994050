import type { Snapshot } from '@longbar/engine';
import { type ClientRound, type Pair, type Round, SEATS, type Seat } from '@longbar/match';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Prediction } from '../input/player-input';
import { previewRows } from './draw/block';
import { CELL } from './draw/canvas';
import { HINTS_HEIGHT, LAYOUT } from './layout';
import { Lead } from './lead';
import { type Feed, Figure } from './live';
import { Counter, InputMeters, levelText, linesText, SharedStatistics, scoreText } from './panels';
import { Stage, type StageProps } from './stage';
import { PendingRows, Previews, Well, wellSize } from './well';

interface Props extends Pick<StageProps, 'display' | 'touchButtons' | 'bar'> {
  round: Round;
  /** The player's seat, and the game there. */
  own: ClientRound['own'];
  feeds: Pair<Feed<Snapshot>>;
  predictionAt(seat: Seat): Feed<Prediction | null> | undefined;
  wins: Pair<number>;
  hidden: boolean;
  /** Marks the player's own side, where that is not obvious. */
  markOwn: boolean;
  /** Words to lay over a well. */
  banner(seat: Seat): ReactNode;
  footer(narrow: boolean): ReactNode;
}

/** Two equal wells. The seats keep their sides on every screen, so people can point. */
export function MatchStage({
  round,
  own,
  feeds,
  predictionAt,
  wins,
  hidden,
  markOwn,
  banner,
  footer,
  ...stage
}: Props): ReactElement {
  const { t } = useTranslation();
  const { display } = stage;
  const { rules } = round.players[0].setup;
  const well = wellSize(rules);
  const gap = LAYOUT.matchGap;
  const wide = {
    width: 2 * (well.width + LAYOUT.matchFacts + 2 * gap) + LAYOUT.matchMiddle,
    height: LAYOUT.matchHeader + gap + Math.max(LAYOUT.matchLeastHeight, well.height) + HINTS_HEIGHT,
  };
  const panels = LAYOUT.matchHeaderNarrow + LAYOUT.matchFactsNarrow + LAYOUT.matchMiddleNarrow + 2 * gap;
  const narrow = {
    width: 2 * Math.max(LAYOUT.matchLeastSideNarrow, well.width) + gap + 1,
    height: panels + previewRows(rules) * CELL + well.height + HINTS_HEIGHT,
  };
  return (
    <Stage {...stage} wide={wide} narrow={narrow}>
      {(isNarrow) => (
        <>
          <div className="match">
            {SEATS.map((seat) => {
              const { name, setup } = round.players[seat];
              const feed = feeds[seat];
              const wellProps = { feed, rules, display, hidden };
              return (
                <section key={seat} className="side" data-seat={seat} aria-label={name}>
                  <div className="panel header" data-own={markOwn && own?.seat === seat}>
                    <h1 className="label">
                      <bdi>{name}</bdi>
                    </h1>
                    <Figure feed={feed} name="score" text={scoreText} />
                  </div>
                  <div className="panel facts">
                    <Previews {...wellProps} />
                    <Counter feed={feed} name="lines" text={(snapshot) => linesText(setup, snapshot)} />
                    <Counter feed={feed} name="level" text={levelText} />
                    {display.showStatistics && !isNarrow && !(rules.hold && previewRows(rules) > 2) && (
                      <SharedStatistics feed={feed} />
                    )}
                  </div>
                  <div className="well-place" style={{ width: well.width }}>
                    <Well {...wellProps} prediction={predictionAt(seat)} label={t('match.wellOf', { name })}>
                      {round.attacks && <PendingRows {...wellProps} />}
                      {banner(seat)}
                    </Well>
                  </div>
                </section>
              );
            })}
            <div className="column middle">
              <div className="panel series">
                <span className="figure" data-figure="wins">{`${wins[0]}-${wins[1]}`}</span>
                <span className="note">{t('describe.firstTo', { wins: round.firstTo })}</span>
              </div>
              <Lead round={round} feeds={feeds} />
              {own && !isNarrow && <InputMeters own={{ feed: feeds[own.seat], play: own.play }} display={display} />}
            </div>
          </div>
          {footer(isNarrow)}
        </>
      )}
    </Stage>
  );
}
