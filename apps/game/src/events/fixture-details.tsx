import { type Fixture, gameId, type KeptGame, type RoomEvent, roundPrefix } from '@longbar/match';
import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { IndexEntry } from '../storage/replay-index';
import { formatNumber } from '../text/describe';
import { Button } from '../ui/button';
import { usePages } from '../ui/pages';
import { Dialog } from '../ui/screen';
import { useServices } from '../ui/services';
import styles from './fixture-list.module.css';
import { describeFixture, describeStage, gamesOf } from './names';
import { PagedNames } from './paged-names';
import { linesOfRace } from './standings';
import { useWatchGame, type WatchProps } from './watch-game';

interface Props extends WatchProps {
  event: RoomEvent;
  room: string;
  own?: number;
  fixture: Fixture;
  onClose(): void;
}

/** One match, with its games to watch. */
export function FixtureDetails({ event, room, own, fixture, replayOf, onWatch, onClose }: Props): ReactElement {
  const { t } = useTranslation();
  const { replays } = useServices();
  const watchGame = useWatchGame({ replayOf, onWatch });
  const index = useStore(replays.index.store).replays;
  const entryOf = ({ round, racer }: KeptGame): IndexEntry | undefined =>
    index.find(({ id }) =>
      racer ? id === gameId(room, round, `racer${racer}`) : id.startsWith(roundPrefix(room, round)),
    );
  const games = gamesOf(fixture)
    .map((game, at) => ({ game, number: at + 1, entry: entryOf(game) }))
    .filter(({ entry }) => entry || replayOf);
  const race = fixture.kind === 'race' && fixture.result;
  const lines = race ? linesOfRace(t, event, race) : [];
  const needsList = games.length < lines.length;
  const { shown, pager } = usePages(games, needsList ? 3 : 7);
  const { who, outcome } = describeFixture(t, event, fixture);
  const describe = ({ game, number, entry }: (typeof games)[number]): string => {
    const line = lines.find(({ id }) => id === game.racer);
    if (line) return `${line.place}. ${line.name} ${line.value}`;
    return (
      entry?.players.map(({ name, score }) => `${name} ${formatNumber(score)}`).join(' : ') ??
      t('event.game', { number })
    );
  };
  return (
    <Dialog title={describeStage(t, event, fixture)} className="wide" onBack={onClose} closeLabel={t('menu.back')}>
      {needsList ? (
        <PagedNames lines={lines} rows={games.length > 0 ? 5 : 8} own={own} />
      ) : (
        <p>{`${who} ${outcome && `· ${outcome}`}`}</p>
      )}
      {fixture.result?.ruling === 'corrected' && <p className="help">{t('event.corrected')}</p>}
      {shown.map((each) => (
        <Button
          key={each.number}
          className={`row ${styles.fixture}`}
          onPress={() => watchGame(each.game, each.entry?.id)}
        >
          <bdi>{describe(each)}</bdi>
          <span className="value">{t('replays.watch')}</span>
        </Button>
      ))}
      {pager}
    </Dialog>
  );
}
