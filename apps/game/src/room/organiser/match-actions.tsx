import {
  consequencesOf,
  entrantName,
  type Fixture,
  hasBegun,
  type Match,
  matchOf,
  memberOf,
  type Pair,
  type RoomEvent,
  scheduleOf,
  withRuling,
} from '@longbar/match';
import type { TFunction } from 'i18next';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFixture, describeStage } from '../../events/names';
import { Button } from '../../ui/button';
import { Choice, range, Toggle } from '../../ui/choice';
import { ConfirmButton } from '../../ui/confirm';
import { Dialog } from '../../ui/screen';
import { describeOpenMatch } from '../lobby/room-lists';
import type { RoomProps } from '../room-props';
import styles from './organiser.module.css';

/** How many of the undone matches a warning names. */
const MOST_NAMED = 4;

interface Props extends RoomProps {
  match: string;
  onClose(): void;
}

function championOf(event: RoomEvent): string | undefined {
  const { finished, standings } = scheduleOf(event);
  return finished ? standings[0]?.name : undefined;
}

/** What a ruling would undo or decide, in sentences. */
function describeRuling(t: TFunction, { membership: { room, event }, match }: Props, places: number[] | null): string {
  const after = withRuling(event, match, places);
  const { dropped, calledOff } = consequencesOf(event, after, room.matches, match);
  const list = (fixtures: Fixture[]): string =>
    fixtures
      .slice(0, MOST_NAMED)
      .map((fixture) => describeFixture(t, event, fixture).who)
      .join('; ') + (fixtures.length > MOST_NAMED ? ` (+${fixtures.length - MOST_NAMED})` : '');
  const champion = championOf(after);
  const sentences = [
    dropped.length > 0 && t('organise.dropped', { matches: list(dropped) }),
    calledOff.length > 0 && t('organise.calledOff', { matches: list(calledOff) }),
    champion !== championOf(event) && (champion ? t('organise.champion', { name: champion }) : t('organise.reopens')),
  ];
  return sentences.filter(Boolean).join(' ') || t('organise.harmless');
}

function RulingButton({ label, places, ...props }: Props & { label: string; places: number[] | null }): ReactElement {
  const { t } = useTranslation();
  const rule = (): void => {
    props.session.client.send({ type: 'result', match: props.match, places });
    props.onClose();
  };
  return (
    <ConfirmButton
      className="row"
      question={label}
      warning={describeRuling(t, props, places)}
      confirmLabel={t('menu.ok')}
      onConfirm={rule}
    >
      {label}
    </ConfirmButton>
  );
}

function RaceCorrection({ order, ...props }: Props & { order: number[] }): ReactElement {
  const { t } = useTranslation();
  const [racer, setRacer] = useState(order[0] ?? 0);
  const [to, setTo] = useState(order.length - 1);
  const places = order.filter((id) => id !== racer).toSpliced(to, 0, racer);
  const name = entrantName(props.membership.event, racer);
  return (
    <>
      <Choice
        label={t('organise.racer')}
        value={racer}
        values={order}
        text={(id) => entrantName(props.membership.event, id)}
        onChange={(id) => setRacer(id)}
      />
      <Choice
        label={t('stage.place')}
        value={to}
        values={range({ min: 0, max: order.length - 1 })}
        text={(index) => String(index + 1)}
        onChange={(index) => setTo(index)}
      />
      <RulingButton {...props} label={t('organise.move', { name, place: to + 1 })} places={places} />
    </>
  );
}

/** For a pair of seats in winner stays. */
function PairChoice({ session, membership: { room }, open, onClose }: Props & { open: Match }): ReactElement | null {
  const { t } = useTranslation();
  const free = room.members.map(({ id }) => id).filter((id) => !hasBegun(matchOf(room, id)));
  const [first = 0, second = 0] = new Set([...open.players.filter((id) => id !== null), ...free]);
  const [players, setPlayers] = useState<Pair<number>>([first, second]);
  if (free.length < 2) return null;
  const seat = (): void => {
    session.client.send({ type: 'pair', players, match: open.key });
    onClose();
  };
  return (
    <>
      {([0, 1] as const).map((index) => (
        <Choice
          key={index}
          label={t('room.seat', { seat: index + 1 })}
          value={players[index]}
          values={free}
          text={(id) => memberOf(room, id)?.name ?? ''}
          onChange={(id) => setPlayers(players.with(index, id) as Pair<number>)}
        />
      ))}
      <Button className="row" disabled={players[0] === players[1]} onPress={seat}>
        {t('organise.seatPair')}
      </Button>
    </>
  );
}

/** All that the host can do about one match, before, during or after it. */
export function MatchActions(props: Props): ReactElement | null {
  const { t } = useTranslation();
  const { session, membership, match, onClose } = props;
  const { client } = session;
  const { room, event } = membership;
  const open = room.matches.find(({ key }) => key === match);
  const fixture = scheduleOf(event).fixtures.find(({ key }) => key === match);
  const about = open
    ? describeOpenMatch(t, membership, open)
    : fixture && { stage: describeStage(t, event, fixture), ...describeFixture(t, event, fixture) };
  if (!about) return null;
  const all = [...(open ?? fixture ?? { players: [] }).players];
  const players = all.filter((id) => id !== null);
  const isDuel = !(open?.race ?? fixture?.kind === 'race') && players.length === 2;
  const result = fixture?.result;
  const nameOf = (id: number): string => memberOf(room, id)?.name ?? entrantName(event, id);
  const begun = (id: number | null): boolean => hasBegun(matchOf(room, id));
  const send = (message: Parameters<typeof client.send>[0]): void => {
    client.send(message);
    onClose();
  };
  return (
    <Dialog title={about.stage} onBack={onClose} closeLabel={t('menu.done')}>
      <p className={styles.reason}>
        <bdi>{about.who}</bdi>
      </p>
      {open && !open.playing && players.length > 1 && (
        <Button className="row" onPress={() => send({ type: 'start', match })}>
          {t('organise.startNow')}
        </Button>
      )}
      {!open && !result && isDuel && (
        <Button
          className="row"
          disabled={players.some(begun)}
          onPress={() => send({ type: 'pair', players: players as Pair<number> })}
        >
          {t('organise.playNext')}
        </Button>
      )}
      {!result && (
        <Toggle
          label={t('organise.hold')}
          value={room.held.includes(match)}
          onChange={(held) => client.send({ type: 'hold', match, held })}
        />
      )}
      {open && !open.race && (
        <Toggle
          label={t('organise.feature')}
          value={room.featured === match}
          onChange={(on) => client.send({ type: 'feature', match: on ? match : null })}
        />
      )}
      {isDuel &&
        players
          .filter((id) => !(result && 'winner' in result && result.winner === id))
          .map((id) => (
            <RulingButton
              key={id}
              {...props}
              label={t(result ? 'organise.giveWin' : 'organise.walkover', { name: nameOf(id) })}
              places={[id, ...players.filter((other) => other !== id)]}
            />
          ))}
      {result && !isDuel && <RaceCorrection {...props} order={players} />}
      {result && (
        <RulingButton
          {...props}
          label={t(event.plan.format === 'winner-stays' ? 'organise.strike' : 'organise.replay')}
          places={null}
        />
      )}
      {open && room.progress === 'open' && !open.players.some(begun) && <PairChoice {...props} open={open} />}
    </Dialog>
  );
}
