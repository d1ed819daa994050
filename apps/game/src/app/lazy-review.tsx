import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import type { ReviewComponent, ReviewProps } from '../ui/review-button';
import { useServices } from '../ui/services';

/** The review's code and its network are loaded on first use. A browser needs its room for that. */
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
