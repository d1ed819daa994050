import { SEATS } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { TouchButtons } from '../ui/touch-buttons';
import '../ui/touch.css';
import { SideFacts, SideWell } from './player-frame';
import styles from './race-frame.module.css';

function button(part: string, label: string): ReactElement {
  return (
    <button type="button" data-part={part}>
      {label}
    </button>
  );
}

/** The race in a replay's page, with its three menus. `page-race.ts` finds each element by its `data-part`. */
export function RaceFrame(): ReactElement {
  const { t } = useTranslation();
  const keys = { move: '← →', rotate: 'Z · X', drop: '↓', hold: 'C', hardDrop: t('keys.names.Space') };
  const hints = (
    <p className={styles.hints}>
      {(Object.keys(keys) as (keyof typeof keys)[]).map((hint) => (
        <span key={hint} data-hint={hint}>
          <kbd>{keys[hint]}</kbd> {t(`stage.hints.${hint}`)}
        </span>
      ))}
      <span>
        <kbd>P</kbd> {t('actions.pause')}
      </span>
    </p>
  );
  return (
    <div className={styles.race}>
      <div className={styles.stage}>
        {SEATS.map((seat) => (
          <section key={seat} data-part="side" data-seat={seat}>
            <div className={styles.facts}>
              <SideFacts />
            </div>
            <div className={styles.well}>
              <SideWell />
              {seat === 0 && <p data-part="count" role="status" />}
            </div>
          </section>
        ))}
        <button type="button" className={styles.pause} tabIndex={-1} data-part="pause">
          {t('actions.pause')}
        </button>
        <dl className={styles.figures}>
          {['target', 'lead', 'pieces', 'clock'].map((figure) => (
            <div key={figure} data-part={figure}>
              <dt>{figure === 'clock' && t('stage.time')}</dt>
              <dd />
            </div>
          ))}
        </dl>
      </div>
      {hints}
      <TouchButtons rules={{ hold: true, hardDrop: true }} />
      <div className={styles.menu} data-menu="waiting" role="dialog" aria-labelledby="race-against" hidden>
        <h2 id="race-against" data-part="against">
          {t('race.this')}
        </h2>
        <p data-part="terms" />
        {hints}
        {button('resume', t('menu.start'))}
        {button('mute', '')}
        {button('back', t('menu.back'))}
      </div>
      <div className={styles.menu} data-menu="paused" role="dialog" aria-label={t('pause.title')} hidden>
        <h2>{t('pause.title')}</h2>
        {button('resume', t('pause.resume'))}
        {button('again', t('actions.restart'))}
        {button('mute', '')}
        {button('quit', t('pause.quit'))}
      </div>
      <div className={styles.menu} data-menu="ended" role="dialog" aria-labelledby="race-winner" hidden>
        <h2 id="race-winner" data-part="verdict">
          {t('summary.gameOver')}
        </h2>
        <p data-part="reason" />
        <select data-part="tries" aria-label={t('page.tries')} />
        <label>
          {t('settings.name')}
          <input data-part="racer" placeholder={t('player.unnamed')} autoComplete="nickname" maxLength={100} />
        </label>
        {button('again', t('race.again'))}
        {button('save', t('page.saveAnswer'))}
        {button('save-page', t('page.saveAsPage'))}
        <p className="help">{t('page.answerHelp')}</p>
        {button('back', t('menu.back'))}
      </div>
    </div>
  );
}
