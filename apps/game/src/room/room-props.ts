import type { Membership } from '@longbar/match';
import type { RoomSession } from './session/room-session';

export interface RoomProps {
  session: RoomSession;
  membership: Membership;
}

/** A screen that leads into a room. */
export interface EntryProps {
  onBack(): void;
  onEnter(session: RoomSession): void;
}
