import { useStore } from '@nanostores/react';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { mistakeAt, type RetryPlan, retryPlan } from '../play/retry';
import { RetryScreen } from '../play/retry-screen';
import { formatPercent } from '../text/describe';
import { describeUnread } from '../text/unread';
import { Button } from '../ui/button';
import type { ReviewProps, ViewerComponent } from '../ui/review-button';
import { Screen } from '../ui/screen';
import { useServices } from '../ui/services';
import { Findings } from './findings';
import { type ChosenHands, firstChoice, styleChosen } from './hands';
import { type Place, placesOf, wonAtIn } from './places';
import styles from './review.module.css';
import { ReviewJob } from './review-job';
import { startWorker } from './start-worker';

/** A moment is watched from so many pieces before it, so that the eye has time to find the stack. */
const PIECES_BEFORE = 2;

/** What is shown in the review's place, while the review goes on. */
type Aside = { retry: RetryPlan } | { from: { player: number; frame: number } };

/** The entry point of this folder, which is loaded on first use. */
export function ReviewScreen({
  replay,
  Settings,
  Viewer,
  onBack,
}: ReviewProps & { Viewer: ViewerComponent }): ReactElement {
  const { t } = useTranslation();
  const services = useServices();
  const [job, setJob] = useState(() => new ReviewJob(services, replay, replay.players.map(firstChoice)));
  useEffect(() => job.run(startWorker), [job]);
  const { reviews, done, failed } = useStore(job.findings);
  /** Until the player chooses, the worst moment so far is on show. */
  const [picked, setPicked] = useState<Place | null>(null);
  const [aside, setAside] = useState<Aside>();
  const back = (): void => setAside(undefined);
  if (aside && 'from' in aside) return <Viewer replay={replay} from={aside.from} onBack={back} />;
  if (aside) return <RetryScreen plan={aside.retry} title={t('review.retry')} Settings={Settings} onBack={back} />;

  const { readings } = job;
  const wonAt = done === 1 ? wonAtIn(replay, reviews) : null;
  const firstWithPieces = readings.findIndex(({ landings }) => landings.length > 0);
  const chosen = picked ?? placesOf(reviews, wonAt)[0] ?? { player: firstWithPieces, piece: 1 };
  const { player, piece } = chosen;
  const review = reviews[player];
  const moment = review?.moments[piece - 1];
  const unknown = reviews.find((each) => each.unknown)?.unknown;
  const isWorking = done < 1 && !failed;
  const caveat = unknown
    ? t(`review.unknown.${unknown}`)
    : reviews.some(({ isCutShort }) => isCutShort) && t('review.cutShort');
  const obstacle = failed ? t('review.notLoaded') : firstWithPieces < 0 && (caveat || t('review.noPieces'));
  const open = (wanted: Aside): void => {
    setPicked(chosen);
    setAside(wanted);
  };
  const frame = readings[player]?.landings[Math.max(0, piece - 1 - PIECES_BEFORE)]?.game.frame ?? 0;
  const changeHands = (hands: ChosenHands): void => {
    const whose = replay.players[player];
    if (whose?.imported)
      void services.replays.setHands(replay, hands === 'own' ? undefined : styleChosen(whose, hands));
    setPicked(chosen);
    setJob(new ReviewJob(services, replay, job.hands.with(player, hands)));
  };
  return (
    <Screen
      title={t('review.title')}
      onBack={onBack}
      backLabel={isWorking ? t('menu.cancel') : undefined}
      besideTitle={
        isWorking && (
          <p className={`panel ${styles.working}`}>
            <progress value={done} aria-label={t('review.title')} />
            {formatPercent(done)}
          </p>
        )
      }
      actions={
        !obstacle && (
          <>
            <Button onPress={() => open({ from: { player, frame } })}>{t('review.watch')}</Button>
            <Button
              disabled={!moment}
              onPress={() => moment && review && open({ retry: retryPlan(mistakeAt(moment, review.style)) })}
            >
              {t('review.retry')}
            </Button>
          </>
        )
      }
    >
      {obstacle ? (
        <p className="help empty">{obstacle}</p>
      ) : (
        <Findings
          {...{ replay, readings, reviews, wonAt, chosen, moment }}
          caveat={caveat || describeUnread(t, replay)}
          hands={job.hands[player] ?? 'own'}
          onChoose={setPicked}
          onHands={changeHands}
        />
      )}
    </Screen>
  );
}
