import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import type { ReviewComponent, ReviewProps } from '../ui/review-button';
import { useServices } from '../ui/services';

/** The review's code and neural network load on first use. In a browser, the room must still be there to serve them. */
export function LazyReview(props: ReviewProps): ReactElement | null {
  const { notices } = useServices();
  const [loaded, setLoaded] = useState<{ ReviewScreen: ReviewComponent }>();
  const giveUp = useEffectEvent(() => {
    notices.post('review', (t) => t('review.notLoaded'));
    props.onBack();
  });
  useEffect(() => void import('../review/review-screen').then(setLoaded, () => giveUp()), []);
  return loaded ? <loaded.ReviewScreen {...props} /> : null;
}
