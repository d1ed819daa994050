import { levelPickOf, type Match, memberOf } from '@longbar/match';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice, range } from '../../ui/choice';
import type { RoomProps } from '../room-props';

/** Where players choose the start level: the choice for whoever picks at this device, and for all others the pick. */
export function LevelPick({ session, membership, match }: RoomProps & { match?: Match }): ReactElement | null {
  const { t } = useTranslation();
  const { room, event } = membership;
  // A second press may come before the room has answered the first. The room's next word replaces it.
  const [sent, setSent] = useState<{ over: Match; level: number }>();
  const pick = match && !match.playing && levelPickOf(event, match, room.options.level);
  if (!pick) return null;
  const name = memberOf(room, pick.picker)?.name;
  const client = session.people.withId(pick.picker)?.client;
  if (!client) return <p className="help">{t('levelPick.picked', { name, level: pick.level })}</p>;
  return (
    <Choice
      amount
      label={session.people.all.length > 1 ? t('levelPick.theirs', { name }) : t('levelPick.yours')}
      value={sent?.over === match ? sent.level : pick.level}
      values={range(pick.range)}
      onChange={(level) => {
        setSent({ over: match, level });
        client.send({ type: 'level', level });
      }}
    />
  );
}
