import type { Replay } from '@longbar/match';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Clock, NEXT_REFRESH } from '../../clock/clock';
import { runFrames } from '../../clock/run-frames';
import { formatDuration } from '../../language/describe';
import { Button } from '../../menu/button';
import { Choice, useAdjust } from '../../menu/choice';
import { Layer, useMenu } from '../../menu/layer';
import { playEvents } from '../../play/audio';
import { Playback } from '../../play/playback';
import { SoloGame } from '../../play/solo-game';
import { route } from '../../route';
import { Figure, useFeed } from '../../stage/live';
import { SoloStage } from '../../stage/solo-stage';
import { useActivity } from '../use-activity';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const SEEK_SECONDS = 5;
/** The height of the controls, as `records.css` lays them out. */
const BAR = { wide: 46, narrow: 104 };

export function ReplayViewer({ replay }: { replay: Replay }): ReactElement {
  const { t } = useTranslation();
  const [player, setPlayer] = useState(replay.players[0]);
  const [speed, setSpeed] = useState(1);
  const [playing, setPlaying] = useState(true);
  const playback = useMemo(() => new Playback(player.recording), [player]);
  const leave = (): void => route.set({ screen: 'replays' });
  const menu = useMenu<HTMLDivElement>({ onBack: leave });
  useActivity(playing ? 'playing' : 'menu');
  useEffect(() => {
    if (!playing) return undefined;
    const clock = new Clock(playback.play.game.timing.framesPerSecond * speed, performance.now());
    return runFrames((now) => {
      const due = clock.due(now);
      const events = playback.forward(clock.isStall(due) ? 0 : due);
      if (speed <= 2) playEvents(events);
      if (playback.isOver) setPlaying(false);
      return NEXT_REFRESH;
    });
  }, [playback, playing, speed]);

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
    if (playback.isOver) playback.seek(0);
    setPlaying(!playing);
  };
  const takeOver = (): void =>
    route.set({ screen: 'game', game: SoloGame.takeOver({ recording: player.recording, frame: playback.pieceFrame }) });
  return (
    <>
      <SoloStage own={playback} inputs bar={BAR} />
      <Layer className="viewer">
        <nav ref={menu} className="panel" aria-label={t('home.replays')}>
          <div>
            <Seeker playback={playback} />
            <Choice
              label={t('viewer.speed')}
              value={speed}
              values={SPEEDS}
              amount
              text={(each) => `${each}×`}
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
            {stepButton('pieceBack', '<<', () => playback.seekPiece(-1))}
            {stepButton('frameBack', '<', () => playback.seek(playback.frame - 1))}
            <Button first className="button toggle" onPress={toggle}>
              {t(playing ? 'actions.pause' : 'viewer.play')}
            </Button>
            {stepButton('frameOn', '>', () => playback.seek(playback.frame + 1))}
            {stepButton('pieceOn', '>>', () => playback.seekPiece(1))}
            <Button onPress={takeOver}>{t('viewer.takeOver')}</Button>
            <Button onPress={leave}>{t('menu.back')}</Button>
          </div>
        </nav>
      </Layer>
    </>
  );
}

function Seeker({ playback }: { playback: Playback }): ReactElement {
  const { t } = useTranslation();
  const { framesPerSecond } = playback.play.game.timing;
  const slider = useAdjust<HTMLInputElement>((by) =>
    playback.seek(playback.frame + Math.round(by * SEEK_SECONDS * framesPerSecond)),
  );
  useFeed(playback.feed, Object.is, ({ frame }) => {
    if (slider.current) slider.current.valueAsNumber = frame;
  });
  return (
    <span className="seeker">
      <input
        ref={slider}
        type="range"
        aria-label={t('viewer.seek')}
        max={playback.lastFrame}
        onInput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
      />
      <Figure feed={playback.feed} name="time" text={({ frame }) => formatDuration(frame / framesPerSecond)} />
    </span>
  );
}
