import type { Snapshot } from '@longbar/engine';
import { type ClientRound, type Pair, SEATS, type Seat } from '@longbar/match';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Prediction } from '../input/player-input';
import { compactSize } from './compact-layout';
import { CompactMatch } from './compact-match';
import { previewRows } from './draw/block';
import { CELL } from './draw/canvas';
import { HandicapTag } from './handicap-tag';
import { HINTS_HEIGHT, LAYOUT } from './layout';
import { Lead, type ShownDuel } from './lead';
import { type Feed, Figure } from './live';
import { Counter, InputMeters, Lines, levelText, SharedStatistics, scoreText, TimeLeft } from './panels';
import { RacePanels } from './race-panels';
import { Stage, type StageProps, type StageRoom } from './stage';
import { PendingRows, Previews, Well } from './well';
import { fitCell, isTall, wellSize } from './well-size';
import './match.css';

interface Props extends Pick<StageProps, 'display' | 'touchButtons' | 'bar'> {
  round: ShownDuel;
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
  /** `brief` is true where the footer has no room for the keys. */
  footer(brief: boolean): ReactNode;
}

/**
 * Two equal wells. The seats keep their sides on every screen, so people can point. Only a player whose screen is
 * small gets their own well large instead.
 */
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
  // A handicap may give a hold to only one player, and the layout must have room for it.
  const { rules, mode } = (round.players.find(({ setup }) => setup.rules.hold) ?? round.players[0]).setup;
  const { matchGap: gap, rim } = LAYOUT;
  const tall = isTall(rules);
  const least = wellSize(rules);
  // Two people's key hints need a second line if the rules add a hold or a hard drop.
  const twoPeople = own !== null && !markOwn;
  const hints = HINTS_HEIGHT + (twoPeople && (rules.hold || rules.hardDrop) ? LAYOUT.hints : 0);
  // A tall field has the name and the score beside it.
  const aroundWell = hints + (tall ? 0 : LAYOUT.matchHeader + gap);
  const besideWells = (facts: number, middle: number): number => 2 * (facts + 2 * gap) + middle;
  const leastFacts = tall ? LAYOUT.matchFactsTall : LAYOUT.matchFacts;
  const wide = {
    width: 2 * least.width + besideWells(leastFacts, LAYOUT.matchMiddle),
    height: LAYOUT.matchHeader + gap + Math.max(LAYOUT.matchLeastHeight, least.height) + hints,
  };
  const headerNarrow = mode === 'A' ? LAYOUT.matchHeaderNarrow : LAYOUT.matchHeader;
  const panels = headerNarrow + LAYOUT.matchFactsNarrow + LAYOUT.matchMiddleNarrow + 2 * gap;
  const aroundWellNarrow = panels + previewRows(rules) * CELL + HINTS_HEIGHT;
  const narrow = {
    width: 2 * Math.max(LAYOUT.matchLeastSideNarrow, least.width) + gap + 1,
    height: aroundWellNarrow + least.height,
  };
  const ownSeat = SEATS.find((seat) => seat === own?.index);
  const compactSeat = markOwn ? ownSeat : undefined;
  const equalWells = (room: StageRoom): ReactElement => {
    const isNarrow = room.narrow;
    // A wide screen has room for figures that an audience can read.
    const roomy = !tall && room.width >= 2 * least.width + besideWells(LAYOUT.matchFactsRoomy, LAYOUT.matchMiddleRoomy);
    const [facts, middle] = roomy
      ? [LAYOUT.matchFactsRoomy, LAYOUT.matchMiddleRoomy]
      : [leastFacts, LAYOUT.matchMiddle];
    const space = {
      width: (room.width - (isNarrow ? gap : besideWells(facts, middle))) / 2 - rim,
      height: room.height - (isNarrow ? aroundWellNarrow : aroundWell) - rim,
    };
    const cell = fitCell(rules, space, room.scale);
    const well = wellSize(rules, rim, cell);
    const widths = { '--facts': `${facts}px`, '--middle': `${middle}px`, '--side': `${facts + gap + well.width}px` };
    return (
      <div className="match-and-hints" style={widths as CSSProperties}>
        <div
          className="match"
          data-mode={mode}
          data-shape={isNarrow ? undefined : tall ? 'tall' : roomy ? 'roomy' : undefined}
        >
          {SEATS.map((seat) => {
            const { name, setup } = round.players[seat];
            const feed = feeds[seat];
            const wellProps = { feed, rules: setup.rules, display, hidden };
            return (
              <section key={seat} className="side" data-seat={seat} aria-label={name}>
                <div className="panel header" data-own={markOwn && own?.index === seat}>
                  <h1 className="label">
                    <bdi>{name}</bdi>
                  </h1>
                  {setup.mode === 'A' ? (
                    <Figure feed={feed} name="score" text={scoreText} />
                  ) : (
                    <Lines feed={feed} setup={setup} />
                  )}
                </div>
                <div className="panel facts">
                  <Previews {...wellProps} />
                  {setup.mode === 'A' ? (
                    <Lines feed={feed} setup={setup} />
                  ) : (
                    <Counter feed={feed} name="score" text={scoreText} />
                  )}
                  {!(isNarrow && setup.limit) && <Counter feed={feed} name="level" text={levelText} />}
                  <TimeLeft feed={feed} setup={setup} />
                  {display.showStatistics && !isNarrow && !setup.limit && !(rules.hold && previewRows(rules) > 2) && (
                    <SharedStatistics feed={feed} setup={setup} display={display} />
                  )}
                </div>
                <div className="well-place" style={{ width: well.width }}>
                  <Well {...wellProps} prediction={predictionAt(seat)} cell={cell} label={t('match.wellOf', { name })}>
                    {round.attacks && <PendingRows {...wellProps} />}
                    <HandicapTag setup={setup} />
                    {banner(seat)}
                  </Well>
                </div>
              </section>
            );
          })}
          <div className="column middle">
            {round.replayRace ? (
              <RacePanels race={round.replayRace} />
            ) : (
              <>
                <div className="panel series">
                  <span className="figure" data-figure="wins">{`${wins[0]}-${wins[1]}`}</span>
                  <span className="note">{t('describe.firstTo', { wins: round.firstTo })}</span>
                </div>
                <Lead round={round} feeds={feeds} />
              </>
            )}
            {own && !isNarrow && <InputMeters own={{ feed: feeds[ownSeat ?? 0], play: own.play }} display={display} />}
          </div>
        </div>
        {footer(isNarrow && !(twoPeople && !tall && room.height >= narrow.height + hints + LAYOUT.hints))}
      </div>
    );
  };
  return (
    <Stage
      {...stage}
      wide={wide}
      narrow={compactSeat === undefined ? narrow : compactSize(rules)}
      footed={{ wide: !stage.bar, narrow: !stage.bar && compactSeat === undefined }}
    >
      {(isNarrow, room) =>
        isNarrow && compactSeat !== undefined ? (
          <CompactMatch
            {...{ round, feeds, wins, hidden, display, room, banner }}
            seat={compactSeat}
            prediction={predictionAt(compactSeat)}
            footer={footer(true)}
          />
        ) : (
          equalWells(room)
        )
      }
    </Stage>
  );
}
