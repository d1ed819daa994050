import { fourLineRate } from '@longbar/engine';
import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Chart, curveOf } from '../board/chart';
import { SEAT_COLOURS } from '../board/draw/palette';
import { NameField } from '../setup/fields';
import { tableOf } from '../storage/scores';
import { formatDuration, formatNumber, formatPercent } from '../text/describe';
import { Button } from '../ui/button';
import { Dialog } from '../ui/screen';
import { useServices } from '../ui/services';
import { bonusOf, type SoloGame } from './solo-game';

interface Props {
  game: SoloGame;
  onAgain(): void;
  onQuit(): void;
}

export function Summary({ game: solo, onAgain, onQuit }: Props): ReactElement {
  const { t } = useTranslation();
  const { game, statistics } = solo.play;
  const rank =
    tableOf(useStore(useServices().scores.store).scores, game.setup).findIndex(({ id }) => id === solo.id) + 1;
  const bonus = bonusOf(solo.play);
  const facts = {
    score: formatNumber(game.score),
    bonus: bonus > 0 && `+${formatNumber(bonus)}`,
    total: bonus > 0 && formatNumber(game.score + bonus),
    lines: formatNumber(game.lines),
    level: String(game.level),
    fourLineRate: formatPercent(fourLineRate(statistics.fourLines, game.lines)),
    longestDrought: String(statistics.longestDrought),
    transition: statistics.transition !== null && formatNumber(statistics.transition),
    bestTapRate: formatNumber(statistics.bestTapRate, 1),
    time: formatDuration(game.frame / game.timing.framesPerSecond),
    seed: game.setup.seed,
  };
  return (
    <Dialog
      title={t(bonus > 0 ? 'summary.cleared' : 'summary.gameOver')}
      className="wide summary"
      onBack={onQuit}
      guarded
    >
      <div className="columns">
        <dl>
          {(Object.keys(facts) as (keyof typeof facts)[]).map(
            (name) =>
              facts[name] && (
                <div key={name}>
                  <dt>{t(`summary.facts.${name}`)}</dt>
                  <dd>{facts[name]}</dd>
                </div>
              ),
          )}
        </dl>
        <Chart curves={[curveOf(solo.play, SEAT_COLOURS[0])]} height={88} />
      </div>
      {rank > 0 && (
        <div className="columns">
          <p className="good">{t('summary.rank', { rank })}</p>
          <NameField onChange={solo.rename} />
        </div>
      )}
      <div className="actions">
        <Button first onPress={onAgain}>
          {t('summary.again')}
        </Button>
        <Button onPress={onQuit}>{t('menu.back')}</Button>
      </div>
    </Dialog>
  );
}
