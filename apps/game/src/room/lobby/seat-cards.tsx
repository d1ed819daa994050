import { mayRelease, memberOf, SEATS } from '@longbar/match';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { eveningScore } from '../../events/evening-score';
import { ConfirmButton } from '../../ui/confirm';
import { Emblem } from '../../ui/emblem';
import { useTall } from '../../ui/pages';
import type { RoomProps } from '../room-props';
import { describeNextGame } from '../session/handicaps';
import type { Pairing } from './pairing';
import { awaitsStart, statusOf } from './room-facts';
import styles from './seat-cards.module.css';

interface Props extends RoomProps {
  match: Pairing;
  /** The cards take all the height that the lobby has left. */
  isLarge: boolean;
  inFreeSeat?: ReactNode;
}

/** Who plays whom, face to face, with the evening's score between them. */
export function SeatCards({ session, membership, match, isLarge, inFreeSeat }: Props): ReactElement {
  const { t } = useTranslation();
  const { room, event, id: own } = membership;
  const evening = eveningScore(event, match.players);
  const isTall = useTall();
  const begun = match.wins.some(Boolean);
  const cards = SEATS.map((seat) => {
    const member = memberOf(room, match.players[seat] ?? null);
    const status = statusOf(member);
    const isOwn = member?.id === own && session.people.all.length === 1;
    const handicap = member && describeNextGame(t, room, member);
    const isEntered = member && status === 'waiting' && awaitsStart(room, member.id);
    return (
      <section
        key={seat}
        aria-label={t('room.seat', { seat: seat + 1 })}
        className={styles.seat}
        data-seat={seat}
        data-status={status}
      >
        <span className="note">
          {[t('room.seat', { seat: seat + 1 }), isOwn && t('match.you')].filter(Boolean).join(' · ')}
        </span>
        <span className="name-tag">
          {member && !member.cpu && <Emblem {...member.look} scale={isLarge ? (isTall ? 7 : 3) : 1} />}
          <bdi className="label">{member?.name ?? '-'}</bdi>
        </span>
        <span className={styles.status}>
          {t(`room.statuses.${match.playing ? 'playing' : isEntered ? 'entered' : status}`)}
        </span>
        {handicap && <span className={`note ${styles.handicap}`}>{handicap}</span>}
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
        {!member && inFreeSeat}
        {begun && <span className={styles.wins}>{match.wins[seat]}</span>}
      </section>
    );
  });
  return (
    <div
      key={match.players.join()}
      className={styles.seats}
      data-full={!match.players.includes(null)}
      data-large={isLarge}
      data-tall={isTall}
    >
      {cards[0]}
      <p className={styles.between}>
        <b>{t('room.versus')}</b>
        {evening && (
          <span role="img" aria-label={`${t('verdict.evening')}: ${evening.join('-')}`}>
            {evening.join('-')}
          </span>
        )}
      </p>
      {cards[1]}
    </div>
  );
}
