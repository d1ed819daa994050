import { PRESETS, SHAPES, type Statistics } from '@longbar/engine';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Prediction } from '../input/player-input';
import { describeRules, digits } from '../text/describe';
import { CompactLayout, compactSize } from './compact-layout';
import { HINTS_HEIGHT, LAYOUT } from './layout';
import { type Feed, Figure } from './live';
import {
  Counter,
  InputMeters,
  Lines,
  levelText,
  type OwnGame,
  OwnStatistics,
  SharedStatistics,
  scoreText,
} from './panels';
import { type Display, Stage, type StageProps, type StageRoom } from './stage';
import { TrainingFigures } from './training-figures';
import { PiecePicture, Previews, Well, type WellProps } from './well';
import { fitCell, isTall, wellSize } from './well-size';
import './solo.css';

interface Props
  extends Pick<StageProps, 'display' | 'touchButtons' | 'bar'>,
    Pick<WellProps, 'target' | 'missed' | 'hidden'> {
  own: OwnGame;
  prediction?: Feed<Prediction | null>;
  /** `null` where scores are not compared. */
  topScore: number | null;
  best?: Statistics['history'];
  /** What a drill or a lesson asks for, in place of the mode and the piece counts. */
  brief?: ReactNode;
  /** Shown in place of the mode. */
  title?: string;
  banner?: ReactNode;
  footer?(narrow: boolean): ReactNode;
}

/** One game in the console's arrangement. */
export function SoloStage(props: Props): ReactElement {
  const { own, prediction, topScore, best, brief, title, target, missed, hidden, banner, footer, ...stage } = props;
  const { t } = useTranslation();
  const { display } = stage;
  const { feed } = own;
  const { setup } = own.play.game;
  const { rules } = setup;
  const wellProps = { feed, rules, display, hidden, target, missed };
  const place = display.trainingFigures;
  const training = place !== 'off' && <TrainingFigures own={own} best={best} />;
  // Training figures cannot replace the piece counts when a brief has replaced them already.
  const ownColumn = place === 'beside' || (training && brief);
  const hints = footer ? HINTS_HEIGHT : 0;
  // A tall field takes the room of the panel above it as well.
  const above = isTall(rules) ? 0 : LAYOUT.soloLines;
  const beside = (ownColumn ? 3 : 2) * (LAYOUT.soloColumn + 4) + 4;
  const least = wellSize(rules);
  const wide = { width: least.width + beside, height: Math.max(LAYOUT.soloHeight, least.height + above) + hints };
  const lines = <Lines feed={feed} setup={setup} />;
  const level = <Counter feed={feed} name="level" text={levelText} />;
  const scoreCounters = (
    <>
      {topScore !== null && (
        <Counter feed={feed} name="top" text={({ score }) => scoreText({ score: Math.max(score, topScore) })} />
      )}
      <Counter feed={feed} name="score" text={scoreText} />
    </>
  );
  const statistics = display.showStatistics && (
    <div className="panel statistics">
      <SharedStatistics feed={feed} setup={setup} display={display} />
      {display.showExpert && <OwnStatistics own={own} />}
    </div>
  );
  const compactLayout = (room: StageRoom): ReactElement => (
    <CompactLayout
      {...wellProps}
      room={room}
      prediction={prediction}
      label={t('stage.well')}
      banner={banner}
      before={training}
    >
      {brief}
      <div className="panel">
        {scoreCounters}
        <Previews {...wellProps} compact />
        {lines}
        {level}
      </div>
      {!display.touch && !brief && <InputMeters own={own} display={display} />}
      {footer?.(true)}
    </CompactLayout>
  );
  const wideLayout = (room: StageRoom): ReactElement => {
    const space = { width: room.width - beside - LAYOUT.rim, height: room.height - above - hints - LAYOUT.rim };
    const cell = fitCell(rules, space, room.scale);
    return (
      <>
        <div className="solo">
          <div className="column">
            {brief || (
              <>
                <div className="panel mode">
                  <h1 className="label">{title ?? t('stage.mode', { mode: setup.mode })}</h1>
                  <span className="note">{describeRules(t, setup)}</span>
                </div>
                {place === 'instead' ? training : <PieceCounts own={own} display={display} />}
              </>
            )}
            <InputMeters own={own} display={display} />
          </div>
          <div className="column centre" style={{ width: wellSize(rules, LAYOUT.rim, cell).width }}>
            {!isTall(rules) && <div className="panel in-line">{lines}</div>}
            <Well {...wellProps} prediction={prediction} cell={cell} label={t('stage.well')}>
              {banner}
            </Well>
          </div>
          <div className="column">
            <div className="panel">{scoreCounters}</div>
            <div className="panel">
              <Previews {...wellProps} />
            </div>
            <div className="panel in-line">
              {isTall(rules) && lines}
              {level}
            </div>
            {statistics}
          </div>
          {ownColumn && <div className="column">{training}</div>}
        </div>
        {footer?.(false)}
      </>
    );
  };
  return (
    <Stage
      {...stage}
      wide={wide}
      narrow={compactSize(rules, training ? 2 : 1)}
      footed={{ wide: Boolean(footer), narrow: false }}
    >
      {(narrow, room) => (narrow ? compactLayout(room) : wideLayout(room))}
    </Stage>
  );
}

function PieceCounts({ own, display }: { own: OwnGame; display: Display }): ReactElement {
  const { t } = useTranslation();
  // The counted pieces are drawn lying flat, as on the console, whichever way they spawn.
  const rules = { ...own.play.game.setup.rules, rotation: PRESETS.nes.rotation };
  return (
    <div className="panel piece-counts">
      <span className="label">{t('stage.pieces')}</span>
      {SHAPES.map((shape) => (
        <div key={shape}>
          <PiecePicture feed={own.feed} rules={rules} display={display} shapeOf={() => shape} size={6} />
          <Figure feed={own.feed} name={shape} text={() => digits(own.play.statistics.pieces[shape], 3)} />
        </div>
      ))}
    </div>
  );
}
