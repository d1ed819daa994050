import { type RoomEvent, scheduleOf } from '@longbar/match';
import type { TFunction } from 'i18next';

/** The figure that parted an entrant from those with the same record, with its name. Empty if none did. */
export function describeTiebreak(t: TFunction, event: RoomEvent, id: number): string {
  const tiebreak = scheduleOf(event).tiebreaks?.get(id);
  if (!tiebreak) return '';
  const sign = tiebreak.by === 'game-difference' && tiebreak.figure > 0 ? '+' : '';
  return `(${t(`event.tiebreaks.${tiebreak.by}`, { ...tiebreak, figure: `${sign}${tiebreak.figure}` })})`;
}
