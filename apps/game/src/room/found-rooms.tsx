import { type FoundRoom, PROTOCOL } from '@longbar/match';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { describeStart } from '../text/describe';
import { Button } from '../ui/button';
import { usePages } from '../ui/pages';

/** A newcomer who has typed nothing need only press Enter when a room turns up. */
function offerFocus(room: HTMLButtonElement | null): void {
  const focused = document.activeElement;
  if (focused instanceof HTMLInputElement && focused.inputMode === 'url' && focused.value === '') room?.focus();
}

interface FoundRoomsProps {
  findRooms(listener: (rooms: FoundRoom[] | null) => void): () => void;
  onPick(address: string): void;
}

export function FoundRooms({ findRooms, onPick }: FoundRoomsProps): ReactElement {
  const { t } = useTranslation();
  const [rooms, setRooms] = useState<FoundRoom[] | null>([]);
  useEffect(() => findRooms(setRooms), [findRooms]);
  const { shown, pager } = usePages(rooms ?? [], 4);
  return (
    <section className="found-rooms">
      <h2>{t('join.rooms')}</h2>
      {shown.length === 0 && <p className="help">{t(rooms ? 'join.searching' : 'join.noDiscovery')}</p>}
      {shown.map((room, index) => (
        <Button
          key={room.address}
          ref={index === 0 ? offerFocus : undefined}
          className="row"
          onPress={() => onPick(room.address)}
        >
          <bdi>{room.name}</bdi>
          <span className="help">
            {[
              t(`rulesets.${room.ruleset}.name`),
              describeStart(t, room),
              t('describe.firstTo', { wins: room.firstTo }),
              room.locked && t('room.pin'),
            ]
              .filter(Boolean)
              .join(' · ')}
          </span>
          <span className="value">
            {room.protocol === PROTOCOL ? t('join.freeSeats', { seats: room.freeSeats }) : t('join.otherVersion')}
          </span>
        </Button>
      ))}
      {pager}
    </section>
  );
}
