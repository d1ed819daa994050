import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Feed, Figure } from '../board/live';
import { LabelledFigure } from '../board/panels';
import { formatDuration } from '../text/describe';
import styles from './brief.module.css';

interface Props {
  /** `null` once time is up. */
  secondsLeft: Feed<number | null>;
  /** How the window ranks, and the player's figure by that. */
  ranking: string;
  figure: string;
  /** Such as "3/16". Practice has none. */
  place?: string;
  /** How to restart, or that this game is the last. */
  note?: string;
  /** The nearest rivals. */
  children?: ReactNode;
}

/** The panel beside the well in a qualifying window. */
export function WindowBrief({ secondsLeft, ranking, figure, place, note, children }: Props): ReactElement {
  const { t } = useTranslation();
  return (
    <div className={`panel ${styles.brief} ${styles.window}`}>
      <h1 className="label">{t('window.short')}</h1>
      <LabelledFigure label={t('stage.time')}>
        <Figure
          feed={secondsLeft}
          name="window"
          text={(seconds) => formatDuration(seconds ?? 0)}
          tone={(seconds) => ((seconds ?? 0) < 60 ? 'bad' : '')}
        />
      </LabelledFigure>
      {place && (
        <LabelledFigure label={t('stage.place')}>
          <Figure feed={secondsLeft} name="standing" text={() => place} />
        </LabelledFigure>
      )}
      <p className={`note ${styles.ranking}`}>
        {ranking} <b>{figure}</b>
      </p>
      {children && <div className={`note ${styles.ranking}`}>{children}</div>}
      {note && <p className={`note ${styles.task}`}>{note}</p>}
    </div>
  );
}
