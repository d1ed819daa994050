import { fourLineRate, replayed } from '@longbar/engine';
import {
  type ClientRound,
  type DisconnectReason,
  forSeats,
  hasFreeSeat,
  matchAt,
  matchOf,
  memberOf,
  otherSeat,
  type Round,
  SEATS,
  type Seat,
  scheduleOf,
  type Verdict,
} from '@longbar/match';
import type { TFunction } from 'i18next';
import { type ReactElement, useEffect, useEffectEvent, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { drawVictory } from '../../art/celebration';
import { TROPHY } from '../../art/icons';
import { Chart, curveOf } from '../../board/chart';
import { SEAT_COLOURS } from '../../board/draw/palette';
import { eveningScore } from '../../events/evening-score';
import { describeDisconnect, formatDuration, formatNumber, formatPercent } from '../../text/describe';
import { Box } from '../../ui/box';
import { Button } from '../../ui/button';
import { Facts } from '../../ui/facts';
import { FieldPicture, Icon, Scene } from '../../ui/pictures';
import { ReviewButton } from '../../ui/review-button';
import { ResultScreen } from '../../ui/screen';
import { useNarrow } from '../../ui/services';
import { LevelPick } from '../lobby/level-pick';
import { MainButton } from '../lobby/place-buttons';
import { statusOf } from '../lobby/room-facts';
import { SeriesEnd } from '../lobby/series-end';
import { describeOptions } from '../options/describe-options';
import type { RoomProps } from '../room-props';
import { describeHandicaps } from '../session/handicaps';
import { describeNextHere } from '../session/next-up';

const LOBBY_AFTER = 15_000;

interface Props extends RoomProps {
  shown: ClientRound;
  round: Round;
  verdict: Verdict;
  gone: DisconnectReason | null;
  onLeave(): void;
  onLobby(): void;
}

function titleOf(t: TFunction, round: Round, verdict: Verdict): string {
  const { winner } = verdict;
  if (winner === null) return t('verdict.draw');
  const takesSeries = round.firstTo > 1 && verdict.seriesWinner === winner;
  return t(takesSeries ? 'verdict.winsSeries' : 'verdict.wins', { name: round.players[winner].name });
}

/** The verdict, in the same words on every screen. */
export function Result({ session, membership, shown, round, verdict, gone, onLeave, onLobby }: Props): ReactElement {
  const { t } = useTranslation();
  const { room } = membership;
  const { recordings, snapshots } = shown;
  const { winner, results, bonus } = verdict;
  const local = session.endpoint.kind === 'local';
  const history = session.people.viewer.records?.history;
  const curves = useMemo(
    () =>
      SEATS.flatMap((seat) => {
        const recording = recordings[seat];
        return recording ? curveOf(replayed(recording), SEAT_COLOURS[seat]) : [];
      }),
    [recordings],
  );
  const own = matchOf(room, membership.id);
  /** The player's own next match, or else the one that follows here. */
  const next = own ?? matchAt(room, round.match);
  const { standings } = scheduleOf(membership.event);
  // A projector has nobody to press its keys, and the lobby is where newcomers see how to join.
  const unattended = !gone && !own && (verdict.seriesOver || !next || hasFreeSeat(next));
  const returnToLobby = useEffectEvent(onLobby);
  useEffect(() => {
    const timer = unattended ? setTimeout(returnToLobby, LOBBY_AFTER) : undefined;
    return () => clearTimeout(timer);
  }, [unattended]);
  const row = (label: string, text: (seat: Seat) => string): ReactElement => (
    <tr>
      <th scope="row">{label}</th>
      {SEATS.map((seat) => (
        <td key={seat}>{text(seat)}</td>
      ))}
    </tr>
  );
  const seated = forSeats((seat) => memberOf(room, next?.players[seat] ?? null));
  const champion = round.firstTo > 1 ? verdict.seriesWinner : null;
  const samePlayers = round.players.every(({ id }) => next?.players.includes(id));
  const readyLabel = !samePlayers
    ? 'room.ready'
    : verdict.seriesOver || room.seriesEnd
      ? 'verdict.rematch'
      : 'verdict.nextGame';
  const evening = eveningScore(
    membership.event,
    round.players.map(({ id }) => id),
  );
  const handicaps = describeHandicaps(t, room, round);
  const narrow = useNarrow();
  return (
    <ResultScreen
      title={titleOf(t, round, verdict)}
      className={champion === null ? 'result' : 'result champion'}
      scene={champion !== null && <Scene draw={drawVictory} />}
      emblem={champion !== null && <Icon sprite={TROPHY} scale={2} />}
      onBack={local || gone ? onLeave : onLobby}
      actions={
        <>
          {!gone && <MainButton session={session} membership={membership} readyLabel={t(readyLabel)} />}
          {history && (shown.own || recordings.some(Boolean)) && <ReviewButton replay={history.replay} />}
          {!gone && !local && <Button onPress={onLobby}>{t('room.lobby')}</Button>}
          {(gone || !session.people.station) && <Button onPress={onLeave}>{t('room.leave')}</Button>}
        </>
      }
    >
      {SEATS.map((seat) => (
        <div key={seat} className="panel box final" data-seat={seat} data-won={seat === (champion ?? winner)}>
          <bdi className="label">{round.players[seat].name}</bdi>
          <span className="figure" data-long={results[seat].score > 999_999}>
            {results[seat].score}
          </span>
          <FieldPicture
            rules={round.players[seat].setup.rules}
            snapshot={snapshots[seat]}
            height={narrow ? 120 : champion === null ? 160 : 140}
          />
        </div>
      ))}
      <Box className="figures">
        <p className="reason">
          {t(`verdict.reasons.${verdict.detail ?? verdict.reason}`, {
            name: round.players[otherSeat(winner ?? 0)].name,
          })}
        </p>
        <table>
          <thead>
            <tr>
              <td className="seed">{`${t('options.seed')} ${round.players[0].setup.seed}`}</td>
              {SEATS.map((seat) => (
                <th key={seat} scope="col" data-seat={seat}>
                  <bdi>{round.players[seat].name}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {row(t('summary.facts.score'), (seat) => formatNumber(results[seat].score))}
            {bonus > 0 && row(t('summary.facts.bonus'), (seat) => (seat === winner ? `+${formatNumber(bonus)}` : ''))}
            {row(t('summary.facts.lines'), (seat) => formatNumber(results[seat].lines))}
            {row(t('summary.facts.fourLineRate'), (seat) =>
              formatPercent(fourLineRate(snapshots[seat].fourLines, results[seat].lines)),
            )}
            {round.players.some(({ lost }) => lost > 0) &&
              row(t('verdict.stoodStill'), (seat) => formatDuration(round.players[seat].lost))}
            {round.firstTo > 1 && row(t('verdict.gamesWon'), (seat) => String(round.wins[seat]))}
            {evening && row(t('verdict.evening'), (seat) => String(evening[seat]))}
          </tbody>
        </table>
        {handicaps && <p className="note">{handicaps}</p>}
        <Chart curves={curves} width={190} height={local && !handicaps ? 64 : 28} />
        <SeriesEnd room={room} />
        {gone && <p className="warning">{describeDisconnect(t, gone)}</p>}
        {!gone && !local && (
          <div className="next-game">
            <p>
              {next &&
                !next.race &&
                SEATS.map((seat) => (
                  <span key={seat} className={seated[seat]?.ready ? 'good' : undefined}>
                    {seated[seat] && <bdi>{`${seated[seat].name}: `}</bdi>}
                    {t(`room.statuses.${statusOf(seated[seat])}`)}
                  </span>
                ))}
            </p>
            <LevelPick {...{ session, membership }} match={next} />
            <Facts facts={describeOptions(t, room.options)} />
            {standings.length > 2 && room.progress !== 'running' && (
              <p className="help">
                {standings
                  .slice(0, 3)
                  .map((row) => `${row.name} (${row.wins}-${row.losses})`)
                  .join(' · ')}
              </p>
            )}
            {room.members.length > 2 && <p className="warning">{describeNextHere(t, session.people.memberships)}</p>}
          </div>
        )}
      </Box>
    </ResultScreen>
  );
}
