import { type Match, mayRelease, memberOf, SEATS } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { describeHandicap } from '../../text/describe';
import { ConfirmButton } from '../../ui/confirm';
import { Emblem } from '../../ui/emblem';
import type { RoomProps } from '../room-props';
import { statusOf } from './room-facts';
import styles from './seat-cards.module.css';

/** Who plays whom, face to face. */
export function SeatCards({ session, membership, match }: RoomProps & { match: Match }): ReactElement {
  const { t } = useTranslation();
  const { room, id: own } = membership;
  const begun = match.wins.some(Boolean);
  const cards = SEATS.map((seat) => {
    const member = memberOf(room, match.players[seat] ?? null);
    const status = statusOf(member);
    const tags = [
      member?.id === own && session.people.length === 1 && t('match.you'),
      member && member.id === room.host && t('room.host'),
    ];
    const handicap = describeHandicap(t, member?.handicap);
    return (
      <section
        key={seat}
        aria-label={t('room.seat', { seat: seat + 1 })}
        className={styles.seat}
        data-seat={seat}
        data-status={status}
      >
        <span className="note">{[t('room.seat', { seat: seat + 1 }), ...tags].filter(Boolean).join(' · ')}</span>
        <span className="name-tag">
          {member && !member.cpu && <Emblem {...member.look} />}
          <bdi className="label">{member?.name ?? '-'}</bdi>
        </span>
        <span className={styles.status}>{t(match.playing ? 'room.statuses.playing' : `room.statuses.${status}`)}</span>
        {handicap && <span className="note">{handicap}</span>}
        {member && member.device !== null && mayRelease(room, own, member.id) && (
          <ConfirmButton
            className={`button ${styles.release}`}
            question={t('confirm.release', { name: member.name })}
            warning={
              room.progress === 'running'
                ? t('confirm.releaseInEvent')
                : begun
                  ? t('confirm.releaseWarning')
                  : undefined
            }
            onConfirm={() => session.client.send({ type: 'release', member: member.id })}
          >
            {t('room.release')}
          </ConfirmButton>
        )}
        {begun && <span className={styles.wins}>{match.wins[seat]}</span>}
      </section>
    );
  });
  return (
    <div key={match.players.join()} className={styles.seats} data-full={!match.players.includes(null)}>
      {cards[0]}
      <b className={styles.versus}>{t('room.versus')}</b>
      {cards[1]}
    </div>
  );
}
