import type { Room } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

/** Tells of a series that was ended by a player's going. */
export function SeriesEnd({ room: { seriesEnd } }: { room: Room }): ReactElement | null {
  const { t } = useTranslation();
  if (!seriesEnd) return null;
  return (
    <p className="warning" role="status">
      {t(seriesEnd.winner ? 'room.seriesGiven' : 'room.seriesVoid', seriesEnd)}
    </p>
  );
}
