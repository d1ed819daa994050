import { type Membership, withoutFriendlies } from '@longbar/match';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Stage, type StageRoom } from '../../board/stage';
import { describeTitle } from '../../events/names';
import { describeRules } from '../../text/describe';
import { useDisplay } from '../../ui/services';
import { MatchStatus } from '../lobby/room-lists';
import type { WellFeeds } from '../session/well-feeds';
import styles from './frame.module.css';
import { callsOf, describeHalt, latestResults, nextCalls } from './news';
import { useTurn } from './turns';

/** At 1280 by 720, each of the game's pixels is three of the screen's. */
const LEAST = { width: 420, height: 240 };
/** The height of the heading and the strip, with their gaps, as `frame.module.css` lays them out. */
const AROUND_SCENE = 44;
/** In milliseconds. */
const ITEM_TIME = 4000;

interface Props {
  membership: Membership;
  feeds: WellFeeds;
  stage: string;
  /** The matches in the scene, which the strip need not name. */
  shown: readonly string[];
  /** The scene is a game that can decide the event. */
  grand: boolean;
  children(room: StageRoom): ReactNode;
}

/** One line for what comes next, and one for the other matches and the latest results. Each shows its items in turn. */
function Strip({ membership, feeds, shown }: Pick<Props, 'membership' | 'feeds' | 'shown'>): ReactElement {
  const { t } = useTranslation();
  const { room } = membership;
  const turn = useTurn(ITEM_TIME);
  const calls = callsOf(t, membership).filter(({ key }) => !shown.includes(key));
  const live = withoutFriendlies(room.matches).filter(
    ({ key, playing, race }) => playing && !race && !shown.includes(key),
  );
  const rules: [string, ReactNode] = [
    t('room.tabs.rules'),
    `${t(`formats.${room.options.plan.format}.name`)} · ${describeRules(t, room.options)}`,
  ];
  const rows: [string, ReactNode][][] = [
    nextCalls(t, membership, calls).map((text) => [t('audience.next'), text]),
    [
      ...latestResults(t, membership).map((text): [string, ReactNode] => [t('audience.latest'), text]),
      ...live.map((match): [string, ReactNode] => [
        t('audience.live'),
        <>
          {calls.find(({ key }) => key === match.key)?.who} · <MatchStatus room={room} match={match} feeds={feeds} />
        </>,
      ]),
    ],
  ];
  const items = rows.flatMap((row) => (row.length > 0 ? [row[turn % row.length] ?? rules] : []));
  const halt = describeHalt(t, membership);
  return (
    <footer className={styles.strip}>
      {halt && <strong role="status">{halt}</strong>}
      <div>
        {[...items, rules].slice(0, rows.length).map(([label, text]) => (
          <p key={label}>
            <span>{label}</span> <bdi dir="ltr">{text}</bdi>
          </p>
        ))}
      </div>
    </footer>
  );
}

/** What the screen always shows: the title and the stage above a scene, and the strip below it. */
export function Frame({ stage, grand, children, ...strip }: Props): ReactElement {
  const { t } = useTranslation();
  const display = useDisplay();
  const { room, event } = strip.membership;
  const title = describeTitle(t, room.progress === 'gathering' ? room.options : event);
  return (
    <Stage display={{ ...display, touch: false }} wide={LEAST} narrow={LEAST}>
      {(_, space) => (
        <div className={styles.frame} data-grand={grand}>
          <header>
            <h1>
              <bdi>{title}</bdi>
            </h1>
            {stage !== title && <h2>{stage}</h2>}
          </header>
          <div className={styles.scene}>
            {children({ ...space, width: space.width - 4, height: space.height - AROUND_SCENE })}
          </div>
          <Strip {...strip} />
        </div>
      )}
    </Stage>
  );
}
