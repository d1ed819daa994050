import { fourLineRate, linesCleared, piecesPlaced } from '@longbar/engine';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { TROPHY } from '../art/icons';
import { type OfferProps, Offers } from '../play/offers';
import { useRestartControl } from '../play/use-restart-control';
import { DRILL_FIGURES, isBetter } from '../storage/practice';
import { formatDuration, formatNumber, formatPercent } from '../text/describe';
import { Box } from '../ui/box';
import { Button } from '../ui/button';
import { FieldPicture, Icon } from '../ui/pictures';
import { ResultScreen } from '../ui/screen';
import { useNarrow } from '../ui/services';
import { describeReach, figureName, formatFigure, isReach } from './describe';
import { Best } from './drill-fields';
import styles from './drill-result.module.css';
import type { DrillPlan } from './plans';

interface Props extends OfferProps<DrillPlan> {
  onAgain(): void;
  onQuit(): void;
}

export function DrillResult({ onAgain, onQuit, ...offers }: Props): ReactElement {
  const { t } = useTranslation();
  const narrow = useNarrow();
  useRestartControl(onAgain);
  const { game, onPlay } = offers;
  const { play, plan, rewound } = game;
  const { drill, goal, best, streak } = plan;
  const { statistics } = play;
  const outcome = goal.outcome(play) ?? { passed: false, figure: null };
  const figure = outcome.figure ?? (drill === 'tucks' ? streak : null);
  const isFeat = figure !== null && (figure !== 0 || isReach(outcome));
  const isNewBest = !rewound && isFeat && isBetter(figure, best, DRILL_FIGURES[drill].better);
  const lines = linesCleared(statistics);
  const facts = goal.target.length === 0 && {
    [t('stage.pieces')]: formatNumber(piecesPlaced(play)),
    [t('summary.facts.lines')]: formatNumber(lines),
    [t('summary.facts.fourLineRate')]: formatPercent(fourLineRate(statistics.fourLines, lines)),
    [t('summary.facts.time')]: formatDuration(play.game.frame / play.game.timing.framesPerSecond),
  };
  const title = game.feed.get().ending ? 'summary.gameOver' : outcome.passed ? 'practice.good' : 'practice.missed';
  return (
    <ResultScreen
      title={t(title)}
      className={`summary ${styles.drillResult}`}
      onBack={onQuit}
      actions={
        <>
          <Button first onPress={onAgain}>
            {t('summary.again')}
          </Button>
          {goal.solution && <Button onPress={() => onPlay(game.shown(goal.solution))}>{t('practice.showMe')}</Button>}
          <Offers {...offers} />
          <Button onPress={onQuit}>{t('menu.back')}</Button>
        </>
      }
    >
      <div className="panel box final">
        <FieldPicture
          rules={plan.setup.rules}
          snapshot={game.feed.get()}
          height={narrow ? 120 : 160}
          target={outcome.passed ? [] : goal.target}
        />
      </div>
      <Box className="figures">
        <h2>{t(`drills.${drill}.name`)}</h2>
        {figure !== null && (
          <p className={styles.achieved}>
            {figureName(t, drill)}
            <span className="figure" data-figure="result">
              {formatFigure(drill, figure)}
            </span>
          </p>
        )}
        {isReach(outcome) && describeReach(t, outcome).map((line) => <p key={line}>{line}</p>)}
        {facts && (
          <dl>
            {Object.entries(facts).map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        )}
        {rewound && <p className="help">{t('practice.rewound')}</p>}
        {isNewBest ? (
          <div className="new-record">
            <p>
              <Icon sprite={TROPHY} />
              {t('practice.newBest')}
            </p>
          </div>
        ) : (
          <Best drill={drill} />
        )}
      </Box>
    </ResultScreen>
  );
}
