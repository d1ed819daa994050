import type { Snapshot } from '@longbar/engine';
import { otherSeat, type Pair, type Seat } from '@longbar/match';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Prediction } from '../input/player-input';
import { CompactLayout, compactSize } from './compact-layout';
import { HandicapTag } from './handicap-tag';
import { LAYOUT } from './layout';
import { OwnLead, type ShownDuel, ToGo } from './lead';
import type { Feed } from './live';
import { Counter, Lines, levelText, MainFigure, TimeLeft } from './panels';
import { PiecesLeft, RaceLead } from './race-panels';
import type { Display, StageRoom } from './stage';
import { PendingRows, Previews, Well } from './well';

/** The pixels that the other panels take from the opponent's field, in a shared column or in one of its own. */
const AROUND_OPPONENT = { shared: 116, alone: 40, width: 23 };

interface Props {
  round: ShownDuel;
  seat: Seat;
  feeds: Pair<Feed<Snapshot>>;
  prediction: Feed<Prediction | null> | undefined;
  wins: Pair<number>;
  hidden: boolean;
  display: Display;
  room: StageRoom;
  banner(seat: Seat): ReactNode;
  footer: ReactNode;
}

/** A match as one player sees it on a small screen: their own well large, and the opponent's small. */
export function CompactMatch({
  round,
  seat,
  feeds,
  prediction,
  wins,
  hidden,
  display,
  room,
  banner,
  footer,
}: Props): ReactElement {
  const { t } = useTranslation();
  const other = otherSeat(seat);
  const [own, opponent] = [round.players[seat], round.players[other]];
  const { rules, mode } = own.setup;
  const feed = feeds[seat];
  const lines = <Lines feed={feed} setup={own.setup} />;
  const wellProps = { feed, rules, display, hidden };
  const size = compactSize(rules);
  const alone = room.width >= size.width + LAYOUT.compactColumn + LAYOUT.compactGap;
  const shared = AROUND_OPPONENT.shared + (mode === 'B' ? LAYOUT.compactGoal : 0);
  const largest = Math.min(
    (LAYOUT.compactColumn - AROUND_OPPONENT.width) / rules.width,
    (room.height - (alone ? AROUND_OPPONENT.alone : shared)) / rules.height,
  );
  const opponentPanel = (
    <section className="panel opponent" data-seat={other} aria-label={opponent.name}>
      <h1 className="note">
        <bdi>{opponent.name}</bdi>
      </h1>
      <MainFigure feed={feeds[other]} setup={opponent.setup} />
      <div>
        <Well
          {...wellProps}
          feed={feeds[other]}
          rules={opponent.setup.rules}
          cell={Math.max(1, Math.floor(largest * room.scale)) / room.scale}
          label={t('match.wellOf', { name: opponent.name })}
        />
        {round.replayRace ? (
          round.replayRace.pace.pieces !== null && <PiecesLeft race={round.replayRace} />
        ) : (
          <span className="note" data-figure="wins">{`${wins[seat]}-${wins[other]}`}</span>
        )}
      </div>
      <ToGo round={round} feeds={feeds} />
      {banner(other)}
    </section>
  );
  return (
    <CompactLayout
      {...wellProps}
      room={room}
      prediction={prediction}
      label={t('match.wellOf', { name: own.name })}
      banner={
        <>
          {round.attacks && <PendingRows {...wellProps} />}
          <HandicapTag setup={own.setup} />
          {banner(seat)}
        </>
      }
      before={alone && opponentPanel}
    >
      <section className="panel own" data-seat={seat} aria-label={own.name}>
        {mode === 'A' ? <MainFigure feed={feed} setup={own.setup} /> : lines}
        {round.replayRace ? <RaceLead race={round.replayRace} /> : <OwnLead round={round} feeds={feeds} seat={seat} />}
        <Previews {...wellProps} compact />
        {mode === 'A' && lines}
        {own.setup.limit ? (
          <TimeLeft feed={feed} setup={own.setup} />
        ) : (
          <Counter feed={feed} name="level" text={levelText} />
        )}
      </section>
      {!alone && opponentPanel}
      {footer}
    </CompactLayout>
  );
}
