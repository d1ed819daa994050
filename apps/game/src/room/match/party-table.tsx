import { entrantName, type Membership, memberOf, type Race, type Round, scheduleOf } from '@longbar/match';
import type { CSSProperties, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { formatFactor, formatNumber } from '../../text/describe';
import { usePages, useRows } from '../../ui/pages';
import { nextPartyHandicap } from '../session/handicaps';
import styles from './race-result.module.css';

interface Props {
  membership: Membership;
  round: Round;
  race: Race;
  stage: number;
}

/** A figure of the handicap in the round that was played, and in the next. */
function Change({ from, to, text = String }: { from: number; to: number; text?(value: number): string }): ReactElement {
  return (
    <td>
      {from !== to && <span className={styles.before}>{`${text(from)} > `}</span>}
      {text(to)}
    </td>
  );
}

/** A round of a party game: each player's score, points so far, and how the handicap has moved. */
export function PartyTable({ membership, round, race, stage }: Props): ReactElement {
  const { t } = useTranslation();
  const { id: own, room, event } = membership;
  const { standings } = scheduleOf(event);
  const company = round.players.map(({ id }) => id);
  const { shown, pager } = usePages(
    race.finishers,
    useRows(6),
    race.finishers.findIndex(({ id }) => id === own),
  );
  return (
    <>
      <table className={styles.party} style={{ '--rows': shown.length } as CSSProperties}>
        <thead>
          <tr>
            <th scope="col" colSpan={2}>
              {t('party.roundOf', { stage, rounds: event.plan.races })}
            </th>
            {(['score', 'total', 'level', 'factor'] as const).map((column) => (
              <th key={column} scope="col">
                {t(`party.columns.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map(({ id, place, result }) => {
            const { level = 0, party } = round.players.find((player) => player.id === id)?.setup ?? {};
            const played = { level, factor: party?.factor ?? 1 };
            const member = memberOf(room, id);
            const next = member ? nextPartyHandicap(room, member, company) : played;
            return (
              <tr key={id} data-place={place}>
                <td>{place}</td>
                <th scope="row">
                  <bdi>{entrantName(event, id)}</bdi>
                </th>
                <td>{result ? formatNumber(result.score) : '-'}</td>
                <td>{standings.find((row) => row.id === id)?.points}</td>
                <Change from={played.level} to={next.level} />
                <Change from={played.factor} to={next.factor} text={formatFactor} />
              </tr>
            );
          })}
        </tbody>
      </table>
      {pager}
    </>
  );
}
