import { atom } from 'nanostores';
import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { drawEnding, SCENE_FRAMES } from '../art/celebration';
import type { SoloGame } from '../play/solo-game';
import { totalOf } from '../storage/scores';
import { formatNumber } from '../text/describe';
import { Button } from '../ui/button';
import { Layer, useMenu } from '../ui/layer';
import { Scene } from '../ui/pictures';
import { useDisplay, useServices } from '../ui/services';
import styles from './ending.module.css';

const FRAME_MS = 1000 / 60;
/** The scene is drawn on every second frame, which is smooth enough for things that float. */
const STEP = 2;

/** The scene that a good game earns. With reduced motion it is one still picture. */
export function EndingScene({ game, tier, onDone }: { game: SoloGame; tier: number; onDone(): void }): ReactElement {
  const { t } = useTranslation();
  const { sound } = useServices();
  const { calm } = useDisplay();
  const menu = useMenu<HTMLDivElement>({ onBack: onDone, guarded: true });
  const [frame] = useState(() => atom(calm ? SCENE_FRAMES / 2 : 0));
  const done = useEffectEvent(onDone);
  useEffect(() => {
    sound.play('win');
    const end = setTimeout(done, SCENE_FRAMES * FRAME_MS);
    const motion = calm ? undefined : setInterval(() => frame.set(frame.get() + STEP), STEP * FRAME_MS);
    return () => {
      clearTimeout(end);
      clearInterval(motion);
    };
  }, [sound, frame, calm]);
  const title = t('summary.wellPlayed');
  return (
    <Layer className={`page ${styles.ending}`}>
      <Scene frame={frame} draw={(context, now) => drawEnding(context, tier, now)} />
      <div ref={menu} role="dialog" aria-modal aria-label={title}>
        <h2>
          <span>{title}</span>
          <span className="figure">{formatNumber(totalOf(game.play.game.setup, game.feed.get()))}</span>
        </h2>
        <Button onPress={onDone}>{t('summary.skip')}</Button>
      </div>
    </Layer>
  );
}
