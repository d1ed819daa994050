import { useStore } from '@nanostores/react';
import { type ReactElement, useEffect, useLayoutEffect, useState } from 'react';
import { WayBack } from '../room/entry/way-back';
import { type Area, AreaContext } from '../ui/area';
import { NoticeBoard } from '../ui/notice-board';
import { ReviewContext } from '../ui/review-button';
import { Home } from './home';
import type { ScreenRoute, ScreenRouter } from './router';
import type { Places } from './screens';

const AREAS: Record<ScreenRoute['screen'], Area> = {
  home: 'plain',
  settings: 'plain',
  solo: 'solo',
  game: 'solo',
  race: 'solo',
  practice: 'practice',
  versus: 'together',
  host: 'together',
  join: 'together',
  room: 'together',
  records: 'records',
  viewer: 'records',
  review: 'records',
};

export function App({ router }: { router: ScreenRouter }): ReactElement {
  const wanted = useStore(router.route);
  const [screens, setScreens] = useState<typeof import('./screens')>();
  const [places, setPlaces] = useState<Places>({});
  const [isPainted, setPainted] = useState(false);
  useLayoutEffect(() => {
    // Any work before the title is on the screen would take the processor from the threads that draw it.
    const observer = new PerformanceObserver((paints) => {
      if (paints.getEntriesByName('first-contentful-paint').length > 0) setPainted(true);
    });
    observer.observe({ type: 'paint' });
    return () => observer.disconnect();
  }, []);
  const isDue = isPainted || wanted.screen !== 'home';
  useEffect(() => {
    if (!isDue) return;
    import('./screens').then(setScreens, () => router.services.notices.post('screens', (t) => t('home.notLoaded')));
  }, [router, isDue]);
  const route: ScreenRoute = screens ? wanted : { screen: 'home' };
  const go = router.route.set;
  return (
    <AreaContext value={AREAS[route.screen]}>
      <ReviewContext value={(replay) => go({ screen: 'review', replay, back: route })}>
        {route.screen === 'home' ? (
          <Home
            from={route.from}
            explains={isPainted}
            isBusy={!screens}
            onPick={(screen) => (screen === 'practice' ? router.openPractice({ at: 'drills' }) : go({ screen }))}
            onLessons={() => router.openPractice({ at: 'lessons' })}
          />
        ) : (
          screens?.screenFor(route, router, places, (change) => setPlaces((before) => ({ ...before, ...change })))
        )}
      </ReviewContext>
      {route.screen === 'home' && <WayBack onReturn={(stay) => router.returnToRoom({ stay })} />}
      <NoticeBoard />
    </AreaContext>
  );
}
