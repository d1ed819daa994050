import { SEATS, type Seat } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { LAYOUT } from '../../board/layout';
import { Lead } from '../../board/lead';
import { Figure } from '../../board/live';
import { LabelledFigure, Lines, levelText, SharedStatistics, scoreText, TimeLeft } from '../../board/panels';
import { useFurthest } from '../../board/race-stage';
import type { StageRoom } from '../../board/stage';
import { runwayText } from '../../board/training-figures';
import { Previews } from '../../board/well';
import { useDisplay } from '../../ui/services';
import { cellFor, type Duel, DuelWell, Entrant, isHidden } from './duel-parts';
import styles from './match-scene.module.css';

/** In the game's pixels, as `match-scene.module.css` lays them out: what is above a well, and the least beside two. */
const ABOVE_WELL = 35;
const BESIDE_WELLS = 246;

function Facts({ round, feeds, seat }: Duel & { seat: Seat }): ReactElement {
  const { t } = useTranslation();
  const display = { ...useDisplay(), showExpert: true };
  const [{ setup }, feed] = [round.players[seat], feeds[seat]];
  return (
    <div className={`panel ${styles.facts}`}>
      <Previews feed={feed} rules={setup.rules} display={display} hidden={isHidden(round)} compact />
      {setup.mode === 'A' && (
        <LabelledFigure label={t('stage.lines')}>
          <Figure feed={feed} name="lines" text={({ lines }) => String(lines)} />
        </LabelledFigure>
      )}
      <LabelledFigure label={t('stage.level')}>
        <Figure feed={feed} name="level" text={levelText} />
      </LabelledFigure>
      <SharedStatistics feed={feed} setup={setup} display={display} />
      <LabelledFigure label={t(setup.mode === 'A' ? 'training.runway' : 'stage.score')}>
        {setup.mode === 'A' ? (
          <Figure feed={feed} name="runway" text={runwayText(setup)} />
        ) : (
          <Figure feed={feed} name="score" text={scoreText} />
        )}
      </LabelledFigure>
    </div>
  );
}

/** One match, with the figures that commentators use. */
export function MatchScene({ space, cameras, ...duel }: Duel & { space: StageRoom; cameras: boolean }): ReactElement {
  const { t } = useTranslation();
  const { round, feeds } = duel;
  const furthest = useFurthest(feeds);
  const { setup } = round.players[0];
  const field = {
    width: (space.width - BESIDE_WELLS) / 2 - LAYOUT.rim,
    height: space.height - ABOVE_WELL - LAYOUT.rim,
  };
  const cell = cellFor(setup.rules, field, space.scale);
  return (
    <div className={styles.match} data-cameras={cameras}>
      {SEATS.map((seat) => (
        <section key={seat} data-seat={seat} aria-label={round.players[seat].name}>
          <div className={`panel ${styles.heading}`}>
            <Entrant {...duel} seat={seat} />
            {setup.mode === 'A' ? (
              <Figure feed={feeds[seat]} name="score" text={scoreText} />
            ) : (
              <Lines feed={feeds[seat]} setup={setup} />
            )}
          </div>
          <div className={styles.beside}>
            {cameras && <div className={styles.camera} role="img" aria-label={t('audience.camera')} />}
            <Facts {...duel} seat={seat} />
          </div>
          <DuelWell {...duel} seat={seat} cell={cell} />
        </section>
      ))}
      <div className={styles.middle}>
        <div className="panel">
          <span className="figure" data-figure="wins">{`${round.wins[0]}-${round.wins[1]}`}</span>
          <span className="note">{t('describe.firstTo', { wins: round.firstTo })}</span>
        </div>
        <Lead round={round} feeds={feeds} />
        {setup.limit && (
          <div className="panel">
            <TimeLeft feed={furthest} setup={setup} />
          </div>
        )}
      </div>
    </div>
  );
}
