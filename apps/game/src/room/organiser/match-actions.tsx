import {
  entrantName,
  eventAfter,
  hasBegun,
  type Match,
  matchOf,
  memberOf,
  type Pair,
  type Ruling,
  scheduleOf,
} from '@longbar/match';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFixture, describeStage, isStruck } from '../../events/names';
import { Button } from '../../ui/button';
import { Choice, Toggle } from '../../ui/choice';
import { Dialog } from '../../ui/screen';
import { describeOpenMatch } from '../lobby/room-lists';
import type { RoomProps } from '../room-props';
import styles from './organiser.module.css';
import { RaceCorrection } from './race-correction';
import { RulingButton } from './ruling-button';

interface Props extends RoomProps {
  match: string;
  onClose(): void;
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
  const isToCome = !result && !(fixture && isStruck(event, fixture)) && !event.ended;
  const ruling = { session, membership, onDone: onClose };
  const strike: Ruling = { type: 'result', match, places: null };
  const undo: Ruling = { type: 'undo', match };
  const faultOf = (each: Ruling): unknown => eventAfter(event, room, each);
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
      {!open && isToCome && isDuel && !players.some(begun) && (
        <RulingButton
          {...ruling}
          isRoutine
          label={t('organise.playNext')}
          ruling={{ type: 'pair', players: players as Pair<number> }}
        />
      )}
      {isToCome && (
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
        (result || isToCome) &&
        players
          .filter((id) => !(result && 'winner' in result && result.winner === id))
          .map((id) => (
            <RulingButton
              key={id}
              {...ruling}
              label={t(result ? 'organise.giveWin' : 'organise.walkover', { name: nameOf(id) })}
              ruling={{ type: 'result', match, places: [[id], players.filter((other) => other !== id)] }}
            />
          ))}
      {result && 'finishers' in result && <RaceCorrection {...ruling} race={result} />}
      {faultOf(strike) !== 'unfit' && (
        <RulingButton
          {...ruling}
          label={t(event.plan.format === 'winner-stays' ? 'organise.strike' : 'organise.replay')}
          ruling={strike}
        />
      )}
      {faultOf(undo) !== 'unfit' && <RulingButton {...ruling} label={t('organise.undo')} ruling={undo} />}
      {[strike, undo].map(faultOf).includes('too-old') && <p className="help">{t('organise.faults.too-old')}</p>}
      {open && room.progress === 'open' && !open.players.some(begun) && <PairChoice {...props} open={open} />}
    </Dialog>
  );
}
