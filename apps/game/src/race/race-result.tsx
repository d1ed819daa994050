import { fourLineRate, linesCleared, type Play, snapshotOf } from '@longbar/engine';
import { type Pair, type Replay, SEATS } from '@longbar/match';
import { useStore } from '@nanostores/react';
import { type ComponentType, type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Chart, curveOf } from '../board/chart';
import { SEAT_COLOURS } from '../board/draw/palette';
import { formatSplit, leadFigure } from '../board/race-figures';
import { tableOf } from '../storage/scores';
import { formatNumber, formatPercent } from '../text/describe';
import { Box } from '../ui/box';
import { Button } from '../ui/button';
import { FieldPicture } from '../ui/pictures';
import { ReviewButton } from '../ui/review-button';
import { ResultScreen } from '../ui/screen';
import { useNarrow, useServices } from '../ui/services';
import { describeReason, describeWinner } from './describe-race';
import type { KeptRace } from './kept-race';
import styles from './race.module.css';

export interface ResultProps {
  race: KeptRace;
  onWatch(replay: Replay): void;
  onBack(): void;
  /** The dialog that saves a replay as a file, which is another feature's. */
  Export: ComponentType<{ replay: Replay; onClose(): void }>;
}

const FACTS = {
  score: ({ game }: Play) => formatNumber(game.score),
  lines: ({ game }: Play) => formatNumber(game.lines),
  fourLineRate: ({ statistics }: Play) => formatPercent(fourLineRate(statistics.fourLines, linesCleared(statistics))),
  time: (play: Play) => formatSplit(play),
};

export function RaceResult({
  race,
  onAgain,
  onWatch,
  onBack,
  Export,
}: ResultProps & { onAgain(): void }): ReactElement {
  const { t } = useTranslation();
  const narrow = useNarrow();
  const [exporting, setExporting] = useState(false);
  const { scores } = useStore(useServices().scores.store);
  const { play, pace, names, decision } = race;
  const { setup } = play.game;
  const plays: Pair<Play> = [play, pace.final];
  const replay = race.replay();
  const lead = leadFigure(pace, play);
  const rank = tableOf(scores, setup).findIndex(({ id }) => id === race.id) + 1;
  return (
    <>
      <ResultScreen
        title={describeWinner(t, replay)}
        className="result"
        onBack={onBack}
        actions={
          <>
            <Button first onPress={onAgain}>
              {t('race.again')}
            </Button>
            <Button onPress={() => onWatch(replay)}>{t('summary.replay')}</Button>
            <ReviewButton replay={() => replay} />
            <Button onPress={() => setExporting(true)}>{t('replays.export')}</Button>
            <Button onPress={onBack}>{t('menu.back')}</Button>
          </>
        }
      >
        {SEATS.map((seat) => (
          <div key={seat} className="panel box final" data-seat={seat} data-won={seat === decision.winner}>
            <bdi className="label">{names[seat]}</bdi>
            <span className="figure" data-long={plays[seat].game.score > 999_999}>
              {plays[seat].game.score}
            </span>
            <FieldPicture rules={setup.rules} snapshot={snapshotOf(plays[seat])} height={narrow ? 120 : 160} />
          </div>
        ))}
        <Box className="figures">
          <p className="reason">{describeReason(t, decision)}</p>
          <table>
            <thead>
              <tr>
                <td />
                {SEATS.map((seat) => (
                  <th key={seat} scope="col" data-seat={seat}>
                    <bdi>{names[seat]}</bdi>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {(Object.keys(FACTS) as (keyof typeof FACTS)[]).map((fact) => (
                <tr key={fact}>
                  <th scope="row">{t(`summary.facts.${fact}`)}</th>
                  {SEATS.map((seat) => (
                    <td key={seat}>{FACTS[fact](plays[seat])}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
          {lead.tone && (
            <p className={styles.lead}>
              {t(`race.lead.${setup.mode}`)} <span data-tone={lead.tone}>{lead.text}</span>
            </p>
          )}
          <Chart curves={SEATS.map((seat) => curveOf(plays[seat], SEAT_COLOURS[seat]))} width={190} height={36} />
          {rank > 0 && <p className="warning">{t('summary.rank', { rank })}</p>}
        </Box>
      </ResultScreen>
      {exporting && <Export replay={replay} onClose={() => setExporting(false)} />}
    </>
  );
}
