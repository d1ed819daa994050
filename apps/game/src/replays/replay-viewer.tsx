import type { Recording } from '@longbar/engine';
import type { Replay } from '@longbar/match';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Figure, useFeed } from '../board/live';
import { SoloStage } from '../board/solo-stage';
import { playEvents } from '../sound/game-sounds';
import { topScore } from '../storage/scores';
import { formatDuration } from '../text/describe';
import { Button } from '../ui/button';
import { Choice, useAdjust } from '../ui/choice';
import { Layer, useMenu } from '../ui/layer';
import { useActivity, useDisplay, useServices } from '../ui/services';
import { ReplayCursor } from './replay-cursor';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const SEEK_SECONDS = 5;
/** The height of the controls, as `replays.css` lays them out. */
const BAR = { wide: 46, narrow: 104 };

interface Props {
  replay: Replay;
  onBack(): void;
  onTakeOver(recording: Recording, frame: number): void;
}

export function ReplayViewer({ replay, onBack, onTakeOver }: Props): ReactElement {
  const { loop, sound, scores } = useServices();
  const { t } = useTranslation();
  const [player, setPlayer] = useState(replay.players[0]);
  const [speed, setSpeed] = useState(1);
  const [playing, setPlaying] = useState(true);
  const cursor = useMemo(() => new ReplayCursor(player.recording), [player]);
  const menu = useMenu<HTMLDivElement>({ onBack });
  useActivity(playing ? 'playing' : 'menu');
  useEffect(() => {
    if (!playing) return undefined;
    return loop.run({
      framesPerSecond: cursor.play.game.timing.framesPerSecond * speed,
      framesPerRow: () => cursor.play.game.gravity / speed,
      advance(frames, stalled) {
        const events = cursor.forward(stalled ? 0 : frames);
        if (speed <= 2) playEvents(sound, events);
        if (cursor.isOver) setPlaying(false);
      },
    });
  }, [loop, sound, cursor, playing, speed]);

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
    if (cursor.isOver) cursor.seek(0);
    setPlaying(!playing);
  };
  const display = { ...useDisplay(), showInputs: true };
  return (
    <>
      <SoloStage
        own={cursor}
        display={display}
        topScore={topScore(scores.value.scores, player.recording.setup)}
        bar={BAR}
      />
      <Layer className="viewer">
        <nav ref={menu} className="panel" aria-label={t('home.replays')}>
          <div>
            <Seeker cursor={cursor} />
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
            {stepButton('pieceBack', '<<', () => cursor.seekPiece(-1))}
            {stepButton('frameBack', '<', () => cursor.seek(cursor.frame - 1))}
            <Button first className="button toggle" onPress={toggle}>
              {t(playing ? 'actions.pause' : 'viewer.play')}
            </Button>
            {stepButton('frameOn', '>', () => cursor.seek(cursor.frame + 1))}
            {stepButton('pieceOn', '>>', () => cursor.seekPiece(1))}
            <Button onPress={() => onTakeOver(player.recording, cursor.pieceFrame)}>{t('viewer.takeOver')}</Button>
            <Button onPress={onBack}>{t('menu.back')}</Button>
          </div>
        </nav>
      </Layer>
    </>
  );
}

function Seeker({ cursor }: { cursor: ReplayCursor }): ReactElement {
  const { t } = useTranslation();
  const { framesPerSecond } = cursor.play.game.timing;
  const slider = useAdjust<HTMLInputElement>((by) =>
    cursor.seek(cursor.frame + Math.round(by * SEEK_SECONDS * framesPerSecond)),
  );
  useFeed(cursor.feed, Object.is, ({ frame }) => {
    if (slider.current) slider.current.valueAsNumber = frame;
  });
  return (
    <span className="seeker">
      <input
        ref={slider}
        type="range"
        aria-label={t('viewer.seek')}
        max={cursor.lastFrame}
        onInput={({ currentTarget }) => cursor.seek(currentTarget.valueAsNumber)}
      />
      <Figure feed={cursor.feed} name="time" text={({ frame }) => formatDuration(frame / framesPerSecond)} />
    </span>
  );
}
