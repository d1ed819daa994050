import type { ClientRound, RoomEvent, Round } from '@longbar/match';
import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { LAYOUT } from '../../board/layout';
import { Figure } from '../../board/live';
import { scoreText } from '../../board/panels';
import type { StageRoom } from '../../board/stage';
import { Well } from '../../board/well';
import { WindowBoard } from '../../events/window-board';
import { describeWindowClock, linesOfWindow } from '../../events/window-lines';
import { describeRanking } from '../../text/describe';
import { useDisplay } from '../../ui/services';
import { RaceBanner } from '../match/well-banner';
import type { WellFeeds } from '../session/well-feeds';
import { cellFor, isHidden } from './duel-parts';
import { Fitted } from './fitted';
import styles from './window-scene.module.css';

/** In the game's pixels, as `window-scene.module.css` lays them out. */
const GAME = { width: 96, aboveWell: 32 };
/** A board of more rows than this has two columns. */
const ROWS = 12;

interface Props {
  event: RoomEvent;
  feeds: WellFeeds;
  space: StageRoom;
  /** The game to show beside the board. */
  game: { round: Round; shown: ClientRound } | null;
}

function Board({ event, feeds, space }: Omit<Props, 'game'>): ReactElement {
  const { t } = useTranslation();
  const lines = linesOfWindow(event, useStore(feeds.scores));
  return (
    <div className={styles.board}>
      <p className="panel">
        <span>{describeRanking(t, event.plan.window)}</span>
        <Figure feed={feeds.secondsLeft} name="time" text={(left) => describeWindowClock(t, event, left)} />
      </p>
      <Fitted scale={space.scale}>
        <div className={styles.lines} data-columns={lines.length > ROWS ? 2 : 1}>
          <WindowBoard lines={lines} rows={lines.length > ROWS ? Math.ceil(lines.length / 2) : ROWS} />
        </div>
      </Fitted>
    </div>
  );
}

/** A qualifying window's clock and live board, and the running game with the highest score. */
export function WindowScene({ game, ...board }: Props): ReactElement {
  const { t } = useTranslation();
  const display = useDisplay();
  if (!game) return <Board {...board} />;
  const { feeds, space } = board;
  const { round, shown } = game;
  const [{ name, setup }, feed] = [round.players[0], feeds.of(shown)[0]];
  const field = { width: GAME.width - LAYOUT.rim, height: space.height - GAME.aboveWell - LAYOUT.rim };
  return (
    <>
      <Board {...board} />
      <section key={round.id} className={styles.game} style={{ width: GAME.width }} aria-label={name}>
        <div className="panel">
          <bdi>{name}</bdi>
          <Figure feed={feed} name="score" text={scoreText} />
        </div>
        <Well
          {...{ feed, display }}
          rules={setup.rules}
          hidden={isHidden(round)}
          cell={cellFor(setup.rules, field, space.scale)}
          label={t('match.wellOf', { name })}
        >
          <RaceBanner phase={round.phase} isOwn={false} />
        </Well>
      </section>
    </>
  );
}
