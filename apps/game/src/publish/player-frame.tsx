import { SEATS } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './player-frame.module.css';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** A player's name, figures and previews, which `side.ts` fills in. */
export function SideFacts(): ReactElement {
  const { t } = useTranslation();
  return (
    <>
      <h3 className={styles.name}>
        <bdi data-part="name" />
      </h3>
      <p className={styles.score} data-part="score" />
      <div className={styles.facts}>
        <canvas data-part="next" role="img" aria-label={t('stage.next')} />
        <canvas data-part="hold" role="img" aria-label={t('stage.hold')} />
        <dl>
          {(['lines', 'level'] as const).map((figure) => (
            <div key={figure}>
              <dt>{t(`stage.${figure}`)}</dt>
              <dd data-part={figure} />
            </div>
          ))}
        </dl>
      </div>
    </>
  );
}

export function SideWell(): ReactElement {
  const { t } = useTranslation();
  return (
    <div className={styles.field}>
      <canvas data-part="well" role="img" aria-label={t('match.wellOf', { name: '%' })} />
      <span data-part="pending" />
    </div>
  );
}

/** The empty wells and the controls of a page's replay player. `player.ts` finds each by its `data-part`. */
export function PlayerFrame(): ReactElement {
  const { t, i18n } = useTranslation();
  return (
    <div className={styles.player} data-part="player">
      <div className={styles.sides}>
        {SEATS.map((seat) => (
          <section key={seat} data-part="side" data-seat={seat}>
            <SideFacts />
            <SideWell />
            <p className={styles.winner} data-part="winner" hidden>
              {t('match.winner')}
            </p>
          </section>
        ))}
      </div>
      <div className={styles.controls}>
        <input type="range" data-part="seek" aria-label={t('viewer.seek')} />
        <span data-part="time" />
      </div>
      <div className={styles.controls}>
        <button type="button" data-part="back" aria-label={t('viewer.steps.pieceBack')}>
          {'<<'}
        </button>
        <button type="button" data-part="toggle" data-play={t('viewer.play')} data-pause={t('actions.pause')} />
        <button type="button" data-part="on" aria-label={t('viewer.steps.pieceOn')}>
          {'>>'}
        </button>
        <select data-part="speed" aria-label={t('viewer.speed')} defaultValue={1}>
          {SPEEDS.map((speed) => (
            <option key={speed} value={speed}>{`${speed.toLocaleString(i18n.language)}×`}</option>
          ))}
        </select>
      </div>
    </div>
  );
}
