import { createQuickBot } from '@longbar/bot';
import {
  advance,
  ENDING_FRAMES,
  fieldWith,
  PRESETS,
  type Setup,
  type Snapshot,
  seedAt,
  snapshotOf,
  startPlay,
} from '@longbar/engine';
import { useStore } from '@nanostores/react';
import { atom, type WritableAtom } from 'nanostores';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MEDAL_SPRITES } from '../art/icons';
import { drawLogo, logoSize } from '../art/logo';
import type { Sprite } from '../art/paint';
import { drawTitle } from '../art/title';
import { Picture } from '../board/live';
import { fitMenu } from '../board/scale';
import { Well } from '../board/well';
import { type Loop, runnerFor } from '../loop/loop';
import { About } from '../ui/about';
import { Box } from '../ui/box';
import { Button } from '../ui/button';
import { MenuHints } from '../ui/hints';
import { Layer, useMenu } from '../ui/layer';
import { Icon, Scene } from '../ui/pictures';
import { useDisplay, useServices, useSettings } from '../ui/services';
import styles from './home.module.css';
import { PersonSwitch } from './person-switch';
import type { MenuName } from './router';

const DEMO_SETUP: Setup = { rules: PRESETS.nes, region: 'ntsc', mode: 'A', level: 8, height: 0, seed: '10BA12' };

/** Lets the CPU play game after game into `feed`, until the function that it returns is called. */
function runDemo(loop: Loop, feed: WritableAtom<Snapshot>): () => void {
  const play = startPlay({ ...DEMO_SETUP, seed: seedAt(Math.random()) });
  const bot = createQuickBot(3);
  let stop = loop.run(
    runnerFor(play.game, (frames, stalled) => {
      for (let frame = 0; frame < frames && !stalled; frame++) advance(play, bot.buttons(play.game));
      feed.set(snapshotOf(play));
      if (feed.get().step < ENDING_FRAMES) return;
      stop();
      stop = runDemo(loop, feed);
    }),
  );
  return () => stop();
}

const DEMO_AFTER = 20_000;

const ON_DESKTOP: MenuName[] = ['solo', 'versus', 'host', 'join', 'practice', 'records', 'settings'];
/** Join comes first, since a browser gets the page from a room's link. */
const IN_BROWSER: MenuName[] = ['join', 'solo', 'versus', 'practice', 'records', 'settings'];

const POSTER_ROWS = 'JJ......../JZZ....OO./JTZZSS.OO./TTTSSJLLL./LOOZZJLSS./LOOTZZSSJ./LLTTTIIII.'.split('/');
/** A stack that is ready for the long bar, and the long bar on its way. */
const POSTER: Snapshot = {
  ...snapshotOf(startPlay(DEMO_SETUP)),
  field: fieldWith(DEMO_SETUP.rules, POSTER_ROWS).join(''),
  piece: { shape: 'I', turn: 1, x: 9, y: 8 },
};

/** After this many solo games, the home screen stops offering the lessons. */
const GAMES_WITHOUT_LESSONS = 10;

interface Props {
  from: MenuName | undefined;
  /** The line that explains an entry needs the large font, which the launch's first paint must not wait for. */
  explains: boolean;
  /** The other screens are still loading. */
  isBusy: boolean;
  onPick(menu: MenuName): void;
  onLessons(): void;
}

export function Home({ from, explains, isBusy, onPick, onLessons }: Props): ReactElement {
  const { t } = useTranslation();
  const menu = useMenu<HTMLElement>({});
  const { platform, progress } = useServices();
  const { desktop } = platform;
  const entries = desktop ? ON_DESKTOP : IN_BROWSER;
  const [{ offerLessons }] = useSettings();
  const isNew = useStore(progress.store).games.length < GAMES_WITHOUT_LESSONS && offerLessons;
  const { view } = useDisplay();
  const { scale } = fitMenu(view);
  const cell = Math.floor(Math.min(view.width / scale / 51, view.height / scale / 40));
  return (
    <Layer className="page title">
      <Scene draw={drawTitle} />
      <main ref={menu} className={styles.home} aria-busy={isBusy}>
        <h1>
          <Picture {...logoSize(cell)} label="Longbar" draw={(context) => drawLogo(context, cell)} />
        </h1>
        <nav className="panel">
          <PersonSwitch />
          {entries.map((screen) => (
            <Button
              key={screen}
              className={styles.entry}
              aria-label={t(`home.${screen}`)}
              aria-description={t(`home.about.${screen}`)}
              first={screen === (from ?? entries[0])}
              onPress={() => onPick(screen)}
            >
              {t(`home.${screen}`)}
            </Button>
          ))}
          {desktop && (
            <Button
              className={styles.entry}
              aria-label={t('home.quit')}
              aria-description={t('home.about.quit')}
              onPress={() => desktop.quit()}
            >
              {t('home.quit')}
            </Button>
          )}
        </nav>
        {isNew && (
          <Box className={`overlaid ${styles.offer}`}>
            <Button className="" aria-label={t('home.learn')} onPress={onLessons} />
            <div className="face">
              <Icon sprite={MEDAL_SPRITES[0] as Sprite} scale={2} />
              <b>{t('home.newHere')}</b>
              {t('home.learn')}
            </div>
          </Box>
        )}
        <DemoWell />
        <About className={explains ? styles.meaning : styles.unexplained} />
      </main>
      <MenuHints back={false} />
    </Layer>
  );
}

/** The title screen's well, in which the CPU starts to play after a time without input. */
function DemoWell(): ReactElement {
  const { t } = useTranslation();
  const [feed] = useState(() => atom<Snapshot>(POSTER));
  const { loop, devices } = useServices();
  const display = useDisplay();
  const { calm } = display;
  useEffect(() => {
    if (calm) return undefined;
    let timer: number | undefined;
    let stopDemo: (() => void) | undefined;
    const wait = (): boolean => {
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        stopDemo ??= runDemo(loop, feed);
      }, DEMO_AFTER);
      return false;
    };
    wait();
    const stopListening = devices.onStroke(wait);
    return () => {
      clearTimeout(timer);
      stopListening();
      stopDemo?.();
    };
  }, [loop, devices, feed, calm]);
  return <Well feed={feed} rules={DEMO_SETUP.rules} display={display} label={t('home.demo')} />;
}
