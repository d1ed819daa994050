import { PRESETS, SHAPES } from '@longbar/engine';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeRules, digits } from '../language/describe';
import { scores, useSettings } from '../stored/files';
import { tableOf } from '../stored/scores';
import { HINTS_HEIGHT } from './control-hints';
import { Counter, levelText, linesText, scoreText } from './counters';
import { Figure } from './live';
import { InputMeters, type OwnGame, OwnStatistics, SharedStatistics } from './meters';
import { Stage } from './stage';
import { PiecePicture, Previews, Well, wellSize } from './well';

/** In the game's own pixels, as `stage.css` lays them out. */
const COLUMN = { wide: 104, narrow: 84, height: 200 };
const LINES_PANEL = 24;

interface Props extends Pick<ComponentProps<typeof Stage>, 'touch' | 'bar'> {
  own: OwnGame;
  hidden?: boolean;
  /** Shows the input display whatever the settings say. */
  inputs?: boolean;
  footer?(narrow: boolean): ReactNode;
}

/** One game in the console's arrangement. */
export function SoloStage({ own, hidden, inputs, footer, ...stage }: Props): ReactElement {
  const { t } = useTranslation();
  const { showStatistics } = useSettings();
  const { feed } = own;
  const { setup } = own.play.game;
  const { rules } = setup;
  const topScore = tableOf(scores.value.scores, setup)[0]?.score ?? 0;
  const well = wellSize(rules);
  const height = Math.max(COLUMN.height, well.height + LINES_PANEL) + (footer ? HINTS_HEIGHT : 0);
  const previews = <Previews feed={feed} rules={rules} hidden={hidden} />;
  const level = <Counter feed={feed} name="level" text={levelText} />;
  const scoreCounters = (
    <>
      <Counter feed={feed} name="top" text={({ score }) => scoreText({ score: Math.max(score, topScore) })} />
      <Counter feed={feed} name="score" text={scoreText} />
    </>
  );
  const statistics = showStatistics && (
    <div className="panel statistics">
      <SharedStatistics feed={feed} />
      <OwnStatistics own={own} />
    </div>
  );
  return (
    <Stage
      {...stage}
      wide={{ width: well.width + 2 * COLUMN.wide + 12, height }}
      narrow={{ width: well.width + COLUMN.narrow + 8, height }}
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
                <PieceCounts own={own} />
                <InputMeters own={own} inputs={inputs} />
              </div>
            )}
            <div className="column centre" style={{ width: well.width }}>
              <div className="panel in-line">
                <Counter feed={feed} name="lines" text={(snapshot) => linesText(setup, snapshot)} />
              </div>
              <Well feed={feed} rules={rules} hidden={hidden} label={t('stage.well')} />
            </div>
            {narrow ? (
              <div className="column">
                <div className="panel">
                  {scoreCounters}
                  {previews}
                  {level}
                </div>
                <InputMeters own={own} inputs={inputs} />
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

function PieceCounts({ own }: { own: OwnGame }): ReactElement {
  const { t } = useTranslation();
  // Lying flat, as on the console, whichever way they spawn.
  const rules = { ...own.play.game.setup.rules, rotation: PRESETS.nes.rotation };
  return (
    <div className="panel piece-counts">
      <span className="label">{t('stage.pieces')}</span>
      {SHAPES.map((shape) => (
        <div key={shape}>
          <PiecePicture feed={own.feed} rules={rules} shapeOf={() => shape} size={6} />
          <Figure feed={own.feed} name={shape} text={() => digits(own.play.statistics.pieces[shape], 3)} />
        </div>
      ))}
    </div>
  );
}
