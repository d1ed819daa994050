import { paceOf, type Recording, replayed } from '@longbar/engine';
import { forSeats, type Replay, type ReplayPlayer } from '@longbar/match';
import { type ReactElement, useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { Figure, useFeed } from '../board/live';
import { MatchStage } from '../board/match-stage';
import { SoloStage } from '../board/solo-stage';
import { Banner } from '../board/well';
import { framesPerRowOf } from '../loop/loop';
import { playEvents } from '../sound/game-sounds';
import { topScore, totalOf } from '../storage/scores';
import { formatDuration } from '../text/describe';
import { Button } from '../ui/button';
import { Choice, useAdjust } from '../ui/choice';
import { Layer, useMenu } from '../ui/layer';
import { ReviewButton, type ViewerProps } from '../ui/review-button';
import { useActivity, useDisplay, useServices } from '../ui/services';
import { describeDrill } from './drill-name';
import type { ReplayCursor } from './replay-cursor';
import styles from './replay-viewer.module.css';
import { Timeline } from './timeline';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const SEEK_SECONDS = 5;
/** For so long after pieces that could not be read, a banner says why the stack has jumped. */
const GAP_FRAMES = 90;
/** The height of the controls, as `replay-viewer.module.css` lays them out. */
const BAR = { wide: 46, narrow: 104, rows: { wide: 2, narrow: 4 } };

interface Props extends ViewerProps {
  /** Both are left out in a room, which a game alone must not take the player out of. */
  onTakeOver?(recording: Recording, frame: number): void;
  onRace?(seat: number): void;
}

export function ReplayViewer({ replay, from, onBack, onTakeOver, onRace }: Props): ReactElement {
  const { loop, sound } = useServices();
  const { t, i18n } = useTranslation();
  const [player, setPlayer] = useState(replay.players[from?.player ?? 0] ?? replay.players[0]);
  const [speed, setSpeed] = useState(1);
  const [playing, setPlaying] = useState(true);
  const firstFrame = from?.frame ?? 0;
  const timeline = useMemo(() => {
    const made = new Timeline(replay.players.map(({ recording }) => recording));
    made.seek(firstFrame);
    return made;
  }, [replay, firstFrame]);
  const cursor = timeline.cursors[replay.players.indexOf(player)] as ReplayCursor;
  const menu = useMenu<HTMLDivElement>({ onBack });
  useActivity(playing ? 'playing' : null);
  useEffect(() => {
    if (!playing) return undefined;
    return loop.run({
      framesPerSecond: cursor.play.game.timing.framesPerSecond * speed,
      framesPerRow: () => framesPerRowOf(cursor.play.game) / speed,
      advance(frames, stalled) {
        const events = timeline.forward(stalled ? 0 : frames, cursor);
        if (speed <= 2) playEvents(sound, events);
        if (timeline.isOver) setPlaying(false);
      },
    });
  }, [loop, sound, timeline, cursor, playing, speed]);

  const stepButton = (
    name: 'pieceBack' | 'frameBack' | 'frameOn' | 'pieceOn',
    face: string,
    step: () => void,
  ): ReactElement => (
    <Button
      aria-label={t(`viewer.steps.${name}`)}
      title={t(`viewer.steps.${name}`)}
      effect="menu-move"
      onPress={() => {
        setPlaying(false);
        step();
      }}
    >
      {face}
    </Button>
  );
  const toggle = (): void => {
    if (timeline.isOver) timeline.seek(firstFrame);
    setPlaying(!playing);
  };
  return (
    <>
      <ReplayStage replay={replay} timeline={timeline} />
      <Layer className={styles.viewer}>
        <nav ref={menu} className="panel" aria-label={t('records.tabs.replays')}>
          <div>
            <Seeker timeline={timeline} framesPerSecond={cursor.play.game.timing.framesPerSecond} />
            <Choice
              label={t('viewer.speed')}
              value={speed}
              values={SPEEDS}
              amount
              text={(each) => `${each.toLocaleString(i18n.language)}×`}
              onChange={setSpeed}
            />
            {replay.players.length > 1 && (
              <Choice
                label={t('viewer.player')}
                value={player}
                values={replay.players}
                text={({ name }) => name}
                onChange={setPlayer}
              />
            )}
          </div>
          <div>
            {stepButton('pieceBack', '<<', () => timeline.seekPiece(-1, cursor))}
            {stepButton('frameBack', '<', () => timeline.seek(timeline.frame.get() - 1))}
            <Button first className={`button ${styles.toggle}`} onPress={toggle}>
              {t(playing ? 'actions.pause' : 'viewer.play')}
            </Button>
            {stepButton('frameOn', '>', () => timeline.seek(timeline.frame.get() + 1))}
            {stepButton('pieceOn', '>>', () => timeline.seekPiece(1, cursor))}
            {onRace && <Button onPress={() => onRace(replay.players.indexOf(player))}>{t('race.this')}</Button>}
            {onTakeOver && (
              <Button
                aria-label={t('viewer.takeOver')}
                title={t('viewer.takeOver')}
                onPress={() => onTakeOver(player.recording, cursor.pieceFrame)}
              >
                {t('viewer.takeOverShort')}
              </Button>
            )}
            {!from && <ReviewButton replay={() => replay} />}
            <Button onPress={onBack}>{t('menu.back')}</Button>
          </div>
        </nav>
      </Layer>
    </>
  );
}

/** One well in the console's arrangement, or both wells of a match. */
function ReplayStage({
  replay: { kind, drill, players, winner },
  timeline,
}: {
  replay: Replay;
  timeline: Timeline;
}): ReactElement {
  const { t } = useTranslation();
  const { scores } = useServices();
  const display = { ...useDisplay(), showInputs: true };
  const over = useSyncExternalStore(timeline.frame.listen, () => timeline.frame.get() >= timeline.lastFrame);
  const [first, second] = timeline.cursors as [ReplayCursor, ReplayCursor?];
  const { setup, corrections = [] } = first.recording;
  const isAfterGap = useSyncExternalStore(timeline.frame.listen, () =>
    corrections.some(({ frame, skip }) => skip && frame <= first.frame && first.frame < frame + GAP_FRAMES),
  );
  const pace = useMemo(() => second && kind === 'race' && paceOf(replayed(second.recording)), [second, kind]);
  if (!second) {
    const { result } = players[0];
    const total = kind === 'match' ? result.score : totalOf(setup, result);
    const banner = over && total > result.score && (
      <Banner tone="good">
        {t('summary.facts.total')}
        <small>{total}</small>
      </Banner>
    );
    return (
      <SoloStage
        own={first}
        title={kind === 'imported' ? t('imported.title') : describeDrill(t, { drill })}
        display={display}
        topScore={topScore(scores.value.scores, setup)}
        bar={BAR}
        banner={banner || (isAfterGap && <Banner tone="warning">{t('imported.gap')}</Banner>)}
      />
    );
  }
  const seated = forSeats((seat) => {
    const { name, recording } = players[seat] as ReplayPlayer;
    return { name, setup: recording.setup };
  });
  return (
    <MatchStage
      display={display}
      bar={BAR}
      round={{
        players: seated,
        attacks: players.some(({ recording }) => recording.attacks.length > 0),
        firstTo: 1,
        replayRace: pace ? { pace, racer: first } : undefined,
      }}
      own={null}
      feeds={[first.feed, second.feed]}
      predictionAt={() => undefined}
      wins={forSeats((seat) => Number(over && winner === seat))}
      hidden={false}
      markOwn={false}
      banner={(seat) => over && winner === seat && <Banner tone="good">{t('match.winner')}</Banner>}
      footer={() => null}
    />
  );
}

function Seeker({ timeline, framesPerSecond }: { timeline: Timeline; framesPerSecond: number }): ReactElement {
  const { t } = useTranslation();
  const slider = useAdjust<HTMLInputElement>((by) =>
    timeline.seek(timeline.frame.get() + Math.round(by * SEEK_SECONDS * framesPerSecond)),
  );
  useFeed(timeline.frame, Object.is, (frame) => {
    if (slider.current) slider.current.valueAsNumber = frame;
  });
  return (
    <span className={styles.seeker}>
      <input
        ref={slider}
        type="range"
        aria-label={t('viewer.seek')}
        max={timeline.lastFrame}
        onInput={({ currentTarget }) => timeline.seek(currentTarget.valueAsNumber)}
      />
      <Figure feed={timeline.frame} name="time" text={(frame) => formatDuration(frame / framesPerSecond)} />
    </span>
  );
}
