import { isGradable } from '@longbar/bot';
import type { Replay } from '@longbar/match';
import { type ComponentType, createContext, type ReactElement, useContext } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './button';
import type { SettingsComponent } from './screen';
import type { Services } from './services';

export interface ViewerProps {
  replay: Replay;
  /** The moment of a review to play from. `player` is an index into the replay's players. */
  from?: { player: number; frame: number };
  onBack(): void;
}

/** The replay viewer, which `app/` hands to a room and to the review, since both stay open behind it. */
export type ViewerComponent = ComponentType<ViewerProps>;

export interface ReviewProps {
  replay: Replay;
  Settings: SettingsComponent;
  onBack(): void;
}

/** The review, which `app/` hands to a room, since a member stays in its room meanwhile. */
export type ReviewComponent = ComponentType<ReviewProps>;

/** Opens the review of a replay. */
export const ReviewContext = createContext<(replay: Replay) => void>(() => undefined);

/** Works out again the accuracies of an earlier coach, and tells how many are left, until the signal aborts. */
export type Regrade = (services: Services, signal: AbortSignal, onLeft: (games: number) => void) => void;
export const RegradeContext = createContext<Regrade>(() => undefined);

/** Shows only if the coach can grade the replay. */
export function ReviewButton({ replay }: { replay(): Replay | null }): ReactElement | null {
  const { t } = useTranslation();
  const open = useContext(ReviewContext);
  const found = replay();
  if (!found || !isGradable(found.players.map(({ recording }) => recording))) return null;
  return <Button onPress={() => open(replay() ?? found)}>{t('review.title')}</Button>;
}
