import type { Replay } from '@longbar/match';
import { useStore } from '@nanostores/react';
import type { TFunction } from 'i18next';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { PastGame } from '../storage/history';
import { nameOf } from '../storage/people';
import { describeGame, formatDate, formatNumber, formatTime } from '../text/describe';
import { Button } from '../ui/button';
import { Choice } from '../ui/choice';
import { FinalField } from '../ui/final-field';
import { usePages, useRows } from '../ui/pages';
import { useServices } from '../ui/services';
import { describeDrill } from './drill-name';
import styles from './replay-list.module.css';
import { ReplayMenu } from './replay-menu';
import { arranged, FILTERS, kindOf, type ListedGame, type ListPlace, listedGames, ORDERS } from './replay-order';

const TONES = { won: 'good', lost: 'bad', drawn: undefined, unknown: undefined };
/** A row's height, in the game's pixels. */
const ROW_HEIGHT = 30;

function describePlayers({ players }: ListedGame): string {
  return players.map(({ name, score }) => `${name}: ${formatNumber(score)}`).join(' · ');
}

function describeOutcome(t: TFunction, { reason, outcome }: PastGame): string {
  const word = t(`records.outcomes.${outcome}`);
  if (reason === 'host-left') return `${word}, ${t('records.remarks.host-left')}`;
  if (outcome === 'unknown' || (reason !== 'left' && reason !== 'conceded')) return word;
  return `${word}, ${t(`records.remarks.${outcome === 'won' ? 'opponent' : 'own'}.${reason}`)}`;
}

interface Props {
  place: ListPlace;
  onPlace(place: ListPlace): void;
  onWatch(replay: Replay): void;
  onRace(replay: Replay): void;
}

/** Every game that has a replay, and every match that the person has played, with how it ended. */
export function ReplayList({ place, onPlace, onWatch, onRace }: Props): ReactElement {
  const { t } = useTranslation();
  const { replays: store, history, people, notices } = useServices();
  const { replays } = useStore(store.index.store);
  const { games: matches } = useStore(history.store);
  const name = nameOf(useStore(people.current));
  const { order, filter } = place;
  const all = useMemo(() => listedGames(replays, matches, name), [replays, matches, name]);
  const games = useMemo(() => arranged(all, { order, filter }), [all, order, filter]);
  const [pickedId, setPickedId] = useState<string>();
  const picked = replays.find(({ id }) => id === pickedId);
  useEffect(() => void store.repairIndex().then(() => store.completeIndex()), [store]);
  if (all.length === 0) return <p className="help empty">{t('replays.none')}</p>;
  return (
    <>
      <div className="list-controls">
        <Choice
          label={t('replays.show')}
          value={filter}
          values={FILTERS}
          text={(each) => t(`replays.filters.${each}`)}
          onChange={(each) => onPlace({ order, filter: each })}
        />
        <Choice
          label={t('replays.sort')}
          value={order}
          values={ORDERS}
          text={(each) => t(`replays.orders.${each}`)}
          onChange={(each) => onPlace({ order: each, filter })}
        />
      </div>
      <Rows
        key={order + filter}
        games={games}
        focused={place.id}
        onPick={({ id, hasReplay }) => {
          onPlace({ order, filter, id });
          if (hasReplay) setPickedId(id);
          else notices.post('replay', (words) => words('records.noReplay'));
        }}
      />
      {picked && (
        <ReplayMenu replay={picked} onWatch={onWatch} onRace={onRace} onClose={() => setPickedId(undefined)} />
      )}
    </>
  );
}

interface RowsProps {
  games: ListedGame[];
  focused: string | undefined;
  onPick(game: ListedGame): void;
}

function Rows({ games, focused, onPick }: RowsProps): ReactElement {
  const { t } = useTranslation();
  const { shown, pager } = usePages(
    games,
    useRows(4, ROW_HEIGHT),
    games.findIndex(({ id }) => id === focused),
  );
  return (
    <>
      {games.length === 0 && <p className="help empty">{t('replays.noneShown')}</p>}
      {shown.map((game) => {
        const { id, match, setup, date } = game;
        return (
          <Button key={id} className={`row fill ${styles.replay}`} first={id === focused} onPress={() => onPick(game)}>
            <FinalField id={id} rules={setup.rules} height={20} />
            <span>
              <bdi>{describePlayers(game)}</bdi>
              <span className="note">
                {[describeGame(t, setup), match?.attacks && t('options.attacks')].filter(Boolean).join(' · ')}
              </span>
            </span>
            <span className={styles.when}>
              <span className={styles.kind} data-kind={kindOf(game)} data-tone={match && TONES[match.outcome]}>
                {game.kept && '★ '}
                {match ? describeOutcome(t, match) : (describeDrill(t, game) ?? t(`replays.filters.${kindOf(game)}`))}
              </span>
              <span className="note">{`${formatDate(date)} ${formatTime(date)}`}</span>
            </span>
          </Button>
        );
      })}
      {pager}
    </>
  );
}
