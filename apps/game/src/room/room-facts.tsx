import { type Member, memberOf, type Options, type Room } from '@longbar/match';
import type { TFunction } from 'i18next';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { describeCustomRules, describeRules, describeStart, describeSwitch } from '../text/describe';

/** The host's options, a phrase each. */
export function describeOptions(t: TFunction, options: Options): string[] {
  const starts = options.handicap?.map(
    (start, seat) => `${t('room.seat', { seat: seat + 1 })}: ${describeStart(t, { ...options, ...start })}`,
  );
  return [
    describeRules(t, options),
    ...(starts ?? [describeStart(t, options)]),
    t('describe.firstTo', { wins: options.firstTo }),
    `${t('options.attacks')}: ${describeSwitch(t, options.attacks)}`,
    `${t('options.pausing')}: ${describeSwitch(t, options.pausing)}`,
    `${t('options.seed')}: ${options.seed ?? t('options.randomSeed')}`,
  ];
}

export function OptionsList({ options }: { options: Options }): ReactElement {
  const { t } = useTranslation();
  return (
    <section>
      <h2>{t('room.options')}</h2>
      {describeOptions(t, options).map((line) => (
        <p key={line}>{line}</p>
      ))}
      <p className="note">{describeCustomRules(t, options.rules)}</p>
    </section>
  );
}

/** Of whoever has a seat, if anyone does. */
export function statusOf(member: Member | null): 'empty' | 'away' | 'ready' | 'waiting' {
  if (!member) return 'empty';
  if (!member.connected) return 'away';
  return member.ready ? 'ready' : 'waiting';
}

/** The first few names, and how many more there are. */
function listNames(room: Room, ids: readonly number[], most: number): string {
  const names = ids.slice(0, most).map((id) => memberOf(room, id)?.name);
  return names.join(', ') + (ids.length > most ? ` +${ids.length - most}` : '');
}

export function Queue({ room, most = 4 }: { room: Room; most?: number }): ReactElement | null {
  const { t } = useTranslation();
  return room.queue.length > 0 ? <p>{t('room.queue', { names: listNames(room, room.queue, most) })}</p> : null;
}

export function Onlookers({ room }: { room: Room }): ReactElement {
  const { t } = useTranslation();
  const watching = room.members
    .map(({ id }) => id)
    .filter((id) => !room.seats.includes(id) && !room.queue.includes(id));
  return (
    <>
      <Queue room={room} />
      {watching.length > 0 && <p className="help">{t('room.watching', { names: listNames(room, watching, 4) })}</p>}
    </>
  );
}

export function Standings({ room, most }: { room: Room; most: number }): ReactElement | null {
  const { t } = useTranslation();
  if (room.standings.length === 0) return null;
  return (
    <section>
      <h2>{t('room.standings')}</h2>
      <dl>
        {room.standings.slice(0, most).map(({ id, name, wins, losses }) => (
          <div key={id ?? name}>
            <dt>
              <bdi>{name}</bdi>
            </dt>
            <dd>{`${wins}-${losses}`}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
