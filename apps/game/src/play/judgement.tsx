import { isSound, type Judgement, type Landing } from '@longbar/bot';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { formatNumber } from '../text/describe';
import styles from './judgement.module.css';
import { PlacementPicture } from './placement-picture';

interface Props {
  landing: Landing;
  judgement: Judgement;
}

/** The placement that was made, beside the better one if there is one. */
export function Placements({
  landing: { game, piece },
  judgement: { grade, better },
  cell,
}: Props & { cell: number }): ReactElement {
  const { t } = useTranslation();
  return (
    <>
      <PlacementPicture
        {...{ game, piece, cell }}
        tone={isSound(grade) ? 'plain' : 'poor'}
        caption={t('review.played')}
      />
      <PlacementPicture
        {...{ game, cell }}
        piece={better?.piece ?? piece}
        tone="good"
        caption={t(better ? 'review.better' : 'review.best')}
      />
    </>
  );
}

/** The grade, and the reason for it in plain words. */
export function Explanation({ judgement: { grade, points, better } }: Pick<Props, 'judgement'>): ReactElement {
  const { t } = useTranslation();
  return (
    <>
      <p className={styles.grade} data-grade={grade}>
        {t(`review.grades.${grade}`)}
      </p>
      {better && <p>{t(`review.reasons.${better.reason}`)}</p>}
      {better?.cause && !isSound(grade) && <p>{t(`review.causes.${better.cause}`)}</p>}
      {!isSound(grade) && (
        <p className="help">{t('review.cost', { points: formatNumber(Number(points.toPrecision(2))) })}</p>
      )}
    </>
  );
}
