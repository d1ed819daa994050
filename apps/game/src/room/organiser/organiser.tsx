import { ALL_MATCHES, type Fixture, hasWindow, isQualifying, type Match, withoutFriendlies } from '@longbar/match';
import { lazy, type ReactElement, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { showsBracket } from '../../events/bracket-parts';
import { MatchRow } from '../../events/fixture-list';
import { describeFixture, describeStage, matchesIn } from '../../events/names';
import { PagedBracket } from '../../events/paged-bracket';
import { Button } from '../../ui/button';
import { Toggle } from '../../ui/choice';
import { usePages, useRows } from '../../ui/pages';
import { TabbedScreen } from '../../ui/screen';
import { useServices } from '../../ui/services';
import { describeOpenMatch, MatchStatus, peopleOf } from '../lobby/room-lists';
import { PeopleHere } from '../people/people-here';
import type { RoomProps } from '../room-props';
import { hasGamesLeft } from '../session/next-up';
import { Guests } from './guests';
import { MatchActions } from './match-actions';
import styles from './organiser.module.css';
import { PlayerActions } from './player-actions';
import { RulingButton } from './ruling-button';
import { ScreenLinks } from './screen-links';
import { WindowActions } from './window-actions';

const ROWS = 8;

/** The roster's parser is loaded on first use, to keep the launch quick. */
const Roster = lazy(async () => ({ default: (await import('./roster')).Roster }));

/** The host's one place for the people in the room, the matches and the event. */
export function Organiser({ onClose, ...props }: RoomProps & { onClose(): void }): ReactElement {
  const { t } = useTranslation();
  const [picked, setPicked] = useState<{ match: string } | { member: number } | { roster: true } | null>(null);
  const { id, room, event } = props.membership;
  // The bracket opens at the path that it marks, and a host who is out wants to see what is being played.
  const own = hasGamesLeft(props.membership) ? id : undefined;
  const isDrawn = showsBracket(event);
  const ofMatches = isDrawn && !room.matches[0]?.race ? 'bracket' : 'matches';
  const expected =
    room.progress === 'gathering' ? room.members.filter(({ id, listed }) => listed && !room.queue.includes(id)) : [];
  const checkAllIn = (): void => {
    for (const { id } of expected) props.session.client.send({ type: 'enter', member: id, entered: true });
  };
  const close = (): void => setPicked(null);
  return (
    <>
      <TabbedScreen
        title={t('organise.title')}
        onBack={onClose}
        backLabel={t('menu.done')}
        actions={
          <>
            <PeopleHere {...props} />
            <Button onPress={() => setPicked({ roster: true })}>{t('roster.title')}</Button>
            {expected.length > 0 && <Button onPress={checkAllIn}>{t('roster.checkAllIn')}</Button>}
          </>
        }
        tabs={{
          people: <Players {...props} onPick={(member) => setPicked({ member })} />,
          ...(isDrawn && {
            bracket: (
              <PagedBracket {...{ event, own }} open={room.matches} onPick={({ key }) => setPicked({ match: key })} />
            ),
          }),
          matches: <Matches {...props} onPick={(match) => setPicked({ match })} />,
          ...(hasWindow(event.plan) && { window: <WindowActions {...props} /> }),
          guests: <Guests {...props} />,
          event: <EventActions {...props} onDone={onClose} />,
        }}
        first={room.progress !== 'running' ? undefined : isQualifying(event) ? 'window' : ofMatches}
        text={(tab) => t(`room.tabs.${tab}`)}
      />
      {picked && 'match' in picked && <MatchActions {...props} match={picked.match} onClose={close} />}
      {picked && 'roster' in picked && (
        <Suspense>
          <Roster {...props} onClose={close} />
        </Suspense>
      )}
      {picked && 'member' in picked && <PlayerActions {...props} member={picked.member} onClose={close} />}
    </>
  );
}

function Players({ membership, onPick }: RoomProps & { onPick(member: number): void }): ReactElement {
  const { t } = useTranslation();
  const people = peopleOf(t, membership).map((line, index) => ({ ...line, number: index + 1 }));
  const { shown, pager } = usePages(people, useRows(ROWS));
  return (
    <div className={styles.numbered}>
      {shown.map(({ id, number, name, note, value }) => (
        <MatchRow key={id} stage={String(number)} who={name} onPress={() => onPick(id)}>
          {[note, value].filter(Boolean).join(' · ')}
        </MatchRow>
      ))}
      {pager}
    </div>
  );
}

/** Lists the open matches, then the played ones from the latest back, and then those to come. */
function Matches({ session, membership, onPick }: RoomProps & { onPick(match: string): void }): ReactElement {
  const { t } = useTranslation();
  const { room, event } = membership;
  const open = withoutFriendlies(room.matches);
  const rest = matchesIn(event).filter(({ key }) => !open.some((match) => match.key === key));
  const all: (Match | Fixture)[] = [
    ...open,
    ...rest.filter(({ result }) => result).reverse(),
    ...rest.filter(({ result }) => !result),
  ];
  const { shown, pager } = usePages(all, useRows(ROWS));
  return (
    <div>
      {all.length === 0 && <p className="help empty">{t('room.noMatches')}</p>}
      {shown.map((match) => {
        const onPress = (): void => onPick(match.key);
        if (!('kind' in match)) {
          return (
            <MatchRow key={match.key} {...describeOpenMatch(t, membership, match)} onPress={onPress}>
              <MatchStatus room={room} match={match} feeds={session.feeds} />
            </MatchRow>
          );
        }
        const { who, outcome } = describeFixture(t, event, match);
        return (
          <MatchRow key={match.key} stage={describeStage(t, event, match)} who={who} onPress={onPress}>
            {outcome || (room.held.includes(match.key) && t('room.statuses.held'))}
          </MatchRow>
        );
      })}
      {pager}
    </div>
  );
}

function EventActions({ session, membership, onDone }: RoomProps & { onDone(): void }): ReactElement {
  const { t } = useTranslation();
  const { room } = membership;
  const { desktop } = useServices().platform;
  const { client, endpoint } = session;
  const act = (action: 'start' | 'new'): void => {
    client.send({ type: 'event', action });
    onDone();
  };
  const address = room.publicUrl ?? endpoint.invitations?.get()[0] ?? endpoint.address;
  return (
    <>
      {room.progress === 'gathering' && (
        <Button className="row" disabled={room.queue.length < 2} onPress={() => act('start')}>
          {t('organise.startEvent')}
        </Button>
      )}
      <Toggle
        label={t('organise.holdAll')}
        value={room.held.includes(ALL_MATCHES)}
        onChange={(held) => client.send({ type: 'hold', match: ALL_MATCHES, held })}
      />
      {room.progress === 'finished' && (
        <Button className="row" onPress={() => act('new')}>
          {t('organise.newEvent')}
        </Button>
      )}
      {(room.progress === 'running' || room.progress === 'open') && (
        <RulingButton
          {...{ session, membership, onDone }}
          label={t('organise.endEvent')}
          question={t('organise.endQuestion')}
          meaning={t('organise.endWarning')}
          ruling={{ type: 'event', action: 'end' }}
        />
      )}
      {desktop && (
        <Button className="row" onPress={() => desktop.openScreen(endpoint.address, client.pin)}>
          {t('organise.openScreen')}
        </Button>
      )}
      {room.browsers && <ScreenLinks address={address} />}
    </>
  );
}
