import type { Replay } from '@longbar/match';
import { type ComponentType, createContext, type ReactElement, useContext } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './button';
import type { SettingsComponent } from './screen';

export interface ReviewProps {
  replay: Replay;
  Settings: SettingsComponent;
  onBack(): void;
}

/** The review, which `app/` hands to a room, since a member stays in its room meanwhile. */
export type ReviewComponent = ComponentType<ReviewProps>;

/** Opens the review of a replay. */
export const ReviewContext = createContext<(replay: Replay) => void>(() => undefined);

export function ReviewButton({ replay }: { replay(): Replay | null | Promise<Replay | null> }): ReactElement {
  const { t } = useTranslation();
  const open = useContext(ReviewContext);
  const press = async (): Promise<void> => {
    const found = await replay();
    if (found) open(found);
  };
  return <Button onPress={press}>{t('review.title')}</Button>;
}
