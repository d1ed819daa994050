import { useStore } from '@nanostores/react';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { mistakeAt, type RetryPlan, retryPlan } from '../play/retry';
import { RetryScreen } from '../play/retry-screen';
import { formatPercent } from '../text/describe';
import { Button } from '../ui/button';
import type { ReviewProps } from '../ui/review-button';
import { Screen } from '../ui/screen';
import { useServices } from '../ui/services';
import { Findings, type Place, placesOf, wonAtIn } from './findings';
import styles from './review.module.css';
import { ReviewJob } from './review-job';

function startWorker(): Worker {
  return new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
}

/** The entry point of this folder, which is loaded on first use. */
export function ReviewScreen({ replay, Settings, onBack }: ReviewProps): ReactElement {
  const { t } = useTranslation();
  const services = useServices();
  const [job] = useState(() => new ReviewJob(services, replay));
  useEffect(() => job.run(startWorker), [job]);
  const { reviews, done, failed } = useStore(job.findings);
  /** Until the player chooses, the worst moment so far is on show. */
  const [picked, setPicked] = useState<Place | null>(null);
  const [retry, setRetry] = useState<RetryPlan | null>(null);
  if (retry)
    return <RetryScreen plan={retry} title={t('review.retry')} Settings={Settings} onBack={() => setRetry(null)} />;

  const wonAt = done === 1 ? wonAtIn(replay, reviews) : null;
  const chosen = picked ?? placesOf(reviews, wonAt)[0] ?? { player: 0, piece: 1 };
  const review = reviews[chosen.player];
  const moment = review?.moments[chosen.piece - 1];
  const pieces = Math.max(...job.readings.map(({ landings }) => landings.length));
  const unknown = reviews.find((each) => each.unknown)?.unknown;
  const isWorking = done < 1 && !failed;
  const caveat = unknown
    ? t(`review.unknown.${unknown}`)
    : reviews.some(({ isCutShort }) => isCutShort) && t('review.cutShort');
  const obstacle = failed ? t('review.notLoaded') : pieces === 0 && (caveat || t('review.noPieces'));
  const tryAgain = (): void => {
    setPicked(chosen);
    if (moment && review) setRetry(retryPlan(mistakeAt(moment, review.style)));
  };
  return (
    <Screen
      title={t('review.title')}
      onBack={onBack}
      backLabel={isWorking ? t('menu.cancel') : undefined}
      actions={
        <>
          {isWorking && (
            <p className={`panel ${styles.working}`}>
              <progress value={done} aria-label={t('review.title')} />
              {formatPercent(done)}
            </p>
          )}
          {!obstacle && (
            <Button disabled={!moment} onPress={tryAgain}>
              {t('review.retry')}
            </Button>
          )}
        </>
      }
    >
      {obstacle ? (
        <p className="help empty">{obstacle}</p>
      ) : (
        <Findings {...{ replay, reviews, pieces, wonAt, chosen, moment }} onChoose={setPicked} />
      )}
      {caveat && !obstacle && <p className="note">{caveat}</p>}
    </Screen>
  );
}
