import { PRESETS, SHAPES } from '@longbar/engine';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Prediction } from '../input/player-input';
import { describeRules, digits } from '../text/describe';
import { HINTS_HEIGHT, LAYOUT } from './layout';
import { type Feed, Figure } from './live';
import {
  Counter,
  InputMeters,
  levelText,
  linesText,
  type OwnGame,
  OwnStatistics,
  SharedStatistics,
  scoreText,
} from './panels';
import { type Display, Stage, type StageProps } from './stage';
import { PiecePicture, Previews, Well, wellSize } from './well';

interface Props extends Pick<StageProps, 'display' | 'touchButtons' | 'bar'> {
  own: OwnGame;
  prediction?: Feed<Prediction | null>;
  topScore: number;
  hidden?: boolean;
  banner?: ReactNode;
  footer?(narrow: boolean): ReactNode;
}

/** One game in the console's arrangement. */
export function SoloStage({ own, prediction, topScore, hidden, banner, footer, ...stage }: Props): ReactElement {
  const { t } = useTranslation();
  const { display } = stage;
  const { feed } = own;
  const { setup } = own.play.game;
  const { rules } = setup;
  const wellProps = { feed, rules, display, hidden };
  const well = wellSize(rules);
  const height = Math.max(LAYOUT.soloHeight, well.height + LAYOUT.soloLines) + (footer ? HINTS_HEIGHT : 0);
  const previews = <Previews {...wellProps} />;
  const level = <Counter feed={feed} name="level" text={levelText} />;
  const scoreCounters = (
    <>
      <Counter feed={feed} name="top" text={({ score }) => scoreText({ score: Math.max(score, topScore) })} />
      <Counter feed={feed} name="score" text={scoreText} />
    </>
  );
  const statistics = display.showStatistics && (
    <div className="panel statistics">
      <SharedStatistics feed={feed} />
      <OwnStatistics own={own} />
    </div>
  );
  return (
    <Stage
      {...stage}
      wide={{ width: well.width + 2 * LAYOUT.soloColumn + 12, height }}
      narrow={{ width: well.width + LAYOUT.soloColumnNarrow + 8, height }}
    >
      {(narrow) => (
        <>
          <div className="solo">
            {!narrow && (
              <div className="column">
                <div className="panel mode">
                  <h1 className="label">{t('stage.mode', { mode: setup.mode })}</h1>
                  <span className="note">{describeRules(t, setup)}</span>
                </div>
                <PieceCounts own={own} display={display} />
                <InputMeters own={own} display={display} />
              </div>
            )}
            <div className="column centre" style={{ width: well.width }}>
              <div className="panel in-line">
                <Counter feed={feed} name="lines" text={(snapshot) => linesText(setup, snapshot)} />
              </div>
              <Well {...wellProps} prediction={prediction} label={t('stage.well')}>
                {banner}
              </Well>
            </div>
            {narrow ? (
              <div className="column">
                <div className="panel">
                  {scoreCounters}
                  {previews}
                  {level}
                </div>
                <InputMeters own={own} display={display} />
              </div>
            ) : (
              <div className="column">
                <div className="panel">{scoreCounters}</div>
                <div className="panel">{previews}</div>
                <div className="panel in-line">{level}</div>
                {statistics}
              </div>
            )}
          </div>
          {footer?.(narrow)}
        </>
      )}
    </Stage>
  );
}

function PieceCounts({ own, display }: { own: OwnGame; display: Display }): ReactElement {
  const { t } = useTranslation();
  // Lying flat, as on the console, whichever way they spawn.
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
