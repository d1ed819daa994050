import { endingOf, fourLineRate, linesCleared, resultOf } from '@longbar/engine';
import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { MEDAL_SPRITES } from '../art/icons';
import { Chart, curveOf } from '../board/chart';
import { SEAT_COLOURS } from '../board/draw/palette';
import { type OfferProps, Offers } from '../play/offers';
import type { Plan } from '../play/plan';
import { OtherNameField } from '../setup/fields';
import { tableOf, totalOf } from '../storage/scores';
import { playerName } from '../storage/stores';
import { formatDuration, formatNumber, formatPercent } from '../text/describe';
import { Box } from '../ui/box';
import { Button } from '../ui/button';
import { FieldPicture, Icon } from '../ui/pictures';
import { ResultScreen } from '../ui/screen';
import { useNarrow, useServices } from '../ui/services';

interface Props extends OfferProps<Plan> {
  onAgain(): void;
  onQuit(): void;
}

export function GameSummary({ onAgain, onQuit, ...offers }: Props): ReactElement {
  const solo = offers.game;
  const { t } = useTranslation();
  const { game, statistics } = solo.play;
  const services = useServices();
  const { showExpert } = services.settings.value;
  const narrow = useNarrow();
  const rank = tableOf(useStore(services.scores.store).scores, game.setup).findIndex(({ id }) => id === solo.id) + 1;
  const medal = MEDAL_SPRITES[rank - 1];
  const total = totalOf(game.setup, resultOf(game));
  const isCleared = endingOf(game) === 'cleared';
  const facts = {
    score: isCleared && formatNumber(game.score),
    bonus: isCleared && `+${formatNumber(total - game.score)}`,
    lines: formatNumber(game.lines),
    level: String(game.level),
    fourLineRate: formatPercent(fourLineRate(statistics.fourLines, linesCleared(statistics))),
    longestDrought: showExpert && String(statistics.longestDrought),
    transition: showExpert && statistics.transition !== null && formatNumber(statistics.transition),
    bestTapRate: showExpert && formatNumber(statistics.bestTapRate, 1),
    time: formatDuration(game.frame / game.timing.framesPerSecond),
    seed: game.setup.seed,
  };
  return (
    <ResultScreen
      title={t(isCleared ? 'summary.cleared' : endingOf(game) === 'halted' ? 'summary.halted' : 'summary.gameOver')}
      className="summary"
      onBack={onQuit}
      actions={
        <>
          <Button first onPress={onAgain}>
            {t('summary.again')}
          </Button>
          <Offers {...offers} />
          <Button onPress={onQuit}>{t('menu.back')}</Button>
        </>
      }
    >
      <div className="panel box final">
        <span className="label">{t(isCleared ? 'summary.facts.total' : 'summary.facts.score')}</span>
        <span className="figure" data-long={total > 999_999}>
          {total}
        </span>
        <FieldPicture rules={game.setup.rules} snapshot={solo.feed.get()} height={narrow ? 120 : 160} />
      </div>
      <Box className="figures">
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
        <Chart curves={[curveOf(solo.play, SEAT_COLOURS[0])]} width={narrow ? 220 : 290} height={rank > 0 ? 40 : 72} />
        {rank > 0 && (
          <div className="new-record">
            <p>
              {medal && <Icon sprite={medal} scale={2} />}
              {t('summary.rank', { rank })}
            </p>
            <OtherNameField
              first
              undoable
              label={t('records.headings.name')}
              initial={solo.otherName ?? services.people.current.get().name}
              placeholder={playerName(services)}
              onChange={solo.rename}
            />
          </div>
        )}
      </Box>
    </ResultScreen>
  );
}
