import { SEATS, scheduleOf } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { OwnLead } from '../../board/lead';
import { MainFigure, TimeLeft } from '../../board/panels';
import { useFurthest } from '../../board/race-stage';
import type { StageRoom } from '../../board/stage';
import { describeStage } from '../../events/names';
import { cellFor, type Duel, DuelWell, Entrant } from './duel-parts';
import styles from './matches-scene.module.css';

/** In the game's pixels, as `matches-scene.module.css` lays them out: what a match adds to its two fields. */
const AROUND = { width: 12, height: 72 };

function SmallMatch({ space, count, ...duel }: Duel & { space: StageRoom; count: number }): ReactElement {
  const { t } = useTranslation();
  const { event, round, feeds } = duel;
  const { setup } = round.players[0];
  const furthest = useFurthest(feeds);
  const fixture = scheduleOf(event).fixtures.find(({ key }) => key === round.match);
  const field = { width: ((space.width + 3) / count - 3 - AROUND.width) / 2, height: space.height - AROUND.height };
  const cell = cellFor(setup.rules, field, space.scale);
  return (
    <div className={`panel ${styles.match}`}>
      <header>
        <span className="figure" data-figure="wins">{`${round.wins[0]}-${round.wins[1]}`}</span>
        {fixture && count <= 2 && <span className="note">{describeStage(t, event, fixture)}</span>}
        <TimeLeft feed={furthest} setup={setup} />
      </header>
      {SEATS.map((seat) => (
        <section key={seat} data-seat={seat} aria-label={round.players[seat].name}>
          <Entrant {...duel} seat={seat} />
          <MainFigure feed={feeds[seat]} setup={round.players[seat].setup} />
          <OwnLead round={round} feeds={feeds} seat={seat} />
        </section>
      ))}
      <div className={styles.wells}>
        {SEATS.map((seat) => (
          <div key={seat} data-seat={seat}>
            <DuelWell {...duel} seat={seat} cell={cell} />
          </div>
        ))}
      </div>
    </div>
  );
}

/** Two to four matches side by side. A well has the colour of its player's name. */
export function MatchesScene({ duels, space }: { duels: readonly Duel[]; space: StageRoom }): ReactElement[] {
  return duels.map((duel) => <SmallMatch key={duel.round.match} {...duel} space={space} count={duels.length} />);
}
