import { estimateMinutes, LIMITS, type Options, type Room } from '@longbar/match';
import { type ReactElement, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDuration } from '../../text/describe';
import { Choice, range } from '../../ui/choice';

const USUAL_PLAYERS = 16;

/** How long a tournament would take. Turning the row tries other numbers of players, and changes no option. */
export function LengthRow({ options, room }: { options: Options; room?: Room }): ReactElement {
  const { t } = useTranslation();
  const expected = room?.members.filter(({ id, listed }) => listed || room.queue.includes(id)) ?? [];
  const [players, setPlayers] = useState(
    expected.length > 2 ? Math.min(LIMITS.entrants, expected.length) : USUAL_PLAYERS,
  );
  const atStations = room?.stations.reduce((sum, { seats }) => sum + seats, 0) ?? 0;
  const seats = atStations > 0 ? atStations + expected.filter(({ device }) => device !== null).length : players;
  const minutes = useMemo(() => estimateMinutes(options, players, seats), [options, players, seats]);
  // As hours and minutes, to the next five.
  const time = formatDuration(5 * Math.ceil(minutes / 5));
  return (
    <Choice
      label={t('estimate.label')}
      about={t(atStations > 0 ? 'estimate.atStations' : 'estimate.about')}
      value={players}
      values={range({ min: 2, max: LIMITS.entrants })}
      text={(count) => t('estimate.value', { time, players: count })}
      onChange={(count) => setPlayers(count)}
    />
  );
}
