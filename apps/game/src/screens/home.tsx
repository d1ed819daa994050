import { fieldWith, type Snapshot, snapshotOf, startPlay } from '@longbar/engine';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { drawLogo, LOGO_SIZE } from '../draw/draw-logo';
import { onStroke } from '../input/devices';
import { Button } from '../menu/button';
import { Layer, useMenu } from '../menu/layer';
import { MenuHints } from '../menu/menu-hints';
import { platform } from '../platform';
import { DEMO_SETUP, runDemo } from '../play/demo';
import { type MenuName, route } from '../route';
import { Signal, useSignal } from '../signal';
import { Picture } from '../stage/live';
import { reducedMotion } from '../stage/viewport';
import { Well } from '../stage/well';

const DEMO_AFTER = 20_000;

const ON_DESKTOP: MenuName[] = ['solo', 'versus', 'host', 'join', 'replays', 'records', 'settings'];
/** Whoever opens a room's link has come to join it. */
const IN_BROWSER: MenuName[] = ['join', 'solo', 'versus', 'replays', 'records', 'settings'];

const POSTER_ROWS = 'JJ......../JZZ....OO./JTZZSS.OO./TTTSSJLLL./LOOZZJLSS./LOOTZZSSJ./LLTTTIIII.'.split('/');
/** A stack that is ready for the long bar, and the long bar on its way. */
const POSTER: Snapshot = {
  ...snapshotOf(startPlay(DEMO_SETUP)),
  field: fieldWith(DEMO_SETUP.rules, POSTER_ROWS).join(''),
  piece: { shape: 'I', turn: 1, x: 9, y: 8 },
};

export function Home({ from }: { from: MenuName | undefined }): ReactElement {
  const { t } = useTranslation();
  const menu = useMenu<HTMLElement>({});
  const { desktop } = platform;
  return (
    <Layer className="wall">
      <main ref={menu} className="home">
        <h1 className="panel">
          <Picture {...LOGO_SIZE} label="Longbar" draw={drawLogo} />
        </h1>
        <nav className="panel">
          {(desktop ? ON_DESKTOP : IN_BROWSER).map((screen) => (
            <Button key={screen} className="entry" first={screen === from} onPress={() => route.set({ screen })}>
              {t(`home.${screen}`)}
            </Button>
          ))}
          {desktop && (
            <Button className="entry" onPress={() => desktop.quit()}>
              {t('home.quit')}
            </Button>
          )}
        </nav>
        <DemoWell />
      </main>
      <MenuHints back={false} />
    </Layer>
  );
}

/** Left alone, the CPU starts to play in it. */
function DemoWell(): ReactElement {
  const { t } = useTranslation();
  const [feed] = useState(() => new Signal<Snapshot>(POSTER));
  const calm = useSignal(reducedMotion);
  useEffect(() => {
    if (calm) return undefined;
    let timer: number | undefined;
    let stopDemo: (() => void) | undefined;
    const wait = (): boolean => {
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        stopDemo ??= runDemo(feed);
      }, DEMO_AFTER);
      return false;
    };
    wait();
    const stopListening = onStroke(wait);
    return () => {
      clearTimeout(timer);
      stopListening();
      stopDemo?.();
    };
  }, [feed, calm]);
  return <Well feed={feed} rules={DEMO_SETUP.rules} label={t('home.demo')} />;
}
