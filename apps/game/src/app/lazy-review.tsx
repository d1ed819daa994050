import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { ReplayViewer } from '../replays/replay-viewer';
import type { Regrade, ReviewProps } from '../ui/review-button';
import { useServices } from '../ui/services';

/** The review's code and neural network load on first use. In a browser, the room must still be there to serve them. */
export function LazyReview(props: ReviewProps): ReactElement | null {
  const { notices } = useServices();
  const [loaded, setLoaded] = useState<typeof import('../review/review-screen')>();
  const giveUp = useEffectEvent(() => {
    notices.post('review', (t) => t('review.notLoaded'));
    props.onBack();
  });
  useEffect(() => void import('../review/review-screen').then(setLoaded, () => giveUp()), []);
  return loaded ? <loaded.ReviewScreen {...props} Viewer={ReplayViewer} /> : null;
}

/** If the code cannot be loaded, the old accuracies stay out of the chart. */
export const lazyRegrade: Regrade = (services, signal, onLeft) =>
  void import('../review/regrade').then(
    ({ regrade }) => regrade(services, signal, onLeft),
    () => undefined,
  );
