import { eventAfter, matchOf, memberOf, type Ruling, scheduleOf } from '@longbar/match';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { describeHandicap } from '../../text/describe';
import { About } from '../../ui/about';
import { Button } from '../../ui/button';
import { Choice, range } from '../../ui/choice';
import { ConfirmButton } from '../../ui/confirm';
import { Dialog } from '../../ui/screen';
import { HandicapFields } from '../options/handicap-fields';
import type { RoomProps } from '../room-props';
import { isEntrant } from '../session/next-up';
import { RulingButton } from './ruling-button';

interface Props extends RoomProps {
  member: number;
}

/** A new seed may break up matches that have been called, so it is chosen first and then confirmed. */
function Seed({ member, ...props }: Props): ReactElement | null {
  const { t } = useTranslation();
  const { room, event } = props.membership;
  const { seeds } = scheduleOf(event);
  const [chosen, setChosen] = useState<number | null>(null);
  const present = seeds.indexOf(member);
  const move = (to: number): Ruling => ({ type: 'order', member, to });
  const open = range({ min: 0, max: seeds.length - 1 }).filter(
    (to) => to === present || typeof eventAfter(event, room, move(to)) !== 'string',
  );
  const to = chosen !== null && open.includes(chosen) ? chosen : present;
  if (open.length < 2) return null;
  return (
    <>
      <Choice
        label={t('organise.seed')}
        value={to}
        values={open}
        text={(at) => String(at + 1)}
        onChange={(at) => setChosen(at)}
      />
      {to !== present && (
        <RulingButton {...props} isRoutine label={t('organise.reseed', { seed: to + 1 })} ruling={move(to)} />
      )}
    </>
  );
}

/** Entry into a tournament that has started, which is previewed. */
function TournamentEntry({ member, name, ...props }: Props & { name: string }): ReactElement {
  const { t } = useTranslation();
  const { room, event } = props.membership;
  const entered = !isEntrant({ id: member, room, event });
  const ruling: Ruling = { type: 'enter', member, entered };
  if (!entered) {
    const words = { question: t('organise.takeOutQuestion', { name }), meaning: t('confirm.withdrawWarning') };
    return <RulingButton {...props} {...words} label={t('organise.takeOut')} ruling={ruling} />;
  }
  const fault = eventAfter(event, room, ruling);
  return (
    <>
      <RulingButton {...props} isRoutine label={t('organise.addToEvent')} ruling={ruling} />
      {typeof fault === 'string' && (
        <p className="help">{t(fault === 'unfit' ? 'organise.tooLate' : `organise.faults.${fault}`)}</p>
      )}
    </>
  );
}

/** A place in the queue, or on a seat of winner stays. */
function QueueEntry({
  session: { client },
  membership: { room, id },
  member,
  name,
}: Props & { name: string }): ReactElement {
  const { t } = useTranslation();
  const { queue } = room;
  const match = matchOf(room, member);
  const enter = (entered: boolean): void => client.send({ type: 'enter', member, entered });
  return (
    <>
      {queue.includes(member) && queue.length > 1 && (
        <Choice
          label={t(room.progress === 'gathering' ? 'organise.seed' : 'organise.queuePlace')}
          value={queue.indexOf(member)}
          values={range({ min: 0, max: queue.length - 1 })}
          text={(index) => String(index + 1)}
          onChange={(to) => client.send({ type: 'order', member, to })}
        />
      )}
      {match || queue.includes(member) ? (
        <ConfirmButton
          className="row"
          disabled={match?.playing}
          harmless={!match?.wins.some(Boolean)}
          question={t('organise.takeOutQuestion', { name })}
          warning={t('confirm.releaseWarning')}
          onConfirm={() => enter(false)}
        >
          {t(member === id ? 'room.watch' : 'organise.takeOut')}
        </ConfirmButton>
      ) : (
        <Button className="row" onPress={() => enter(true)}>
          {t(
            memberOf(room, member)?.listed
              ? 'roster.checkIn'
              : room.progress === 'open'
                ? 'organise.addToQueue'
                : 'organise.addToEvent',
          )}
        </Button>
      )}
    </>
  );
}

function HandicapRow({ session, membership: { room }, member }: Props): ReactElement | null {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const { name, handicap } = memberOf(room, member) ?? {};
  if (!handicap) return null;
  const words = describeHandicap(t, handicap, room.options);
  return (
    <>
      <Button className="row" onPress={() => setOpen(true)}>
        {t('handicap.edit')}
      </Button>
      {words && <p className="help">{words}</p>}
      {open && (
        <Dialog title={t('handicap.ofName', { name })} onBack={() => setOpen(false)} closeLabel={t('menu.done')}>
          <HandicapFields
            value={handicap}
            options={room.options}
            onChange={(changed) => session.client.send({ type: 'handicap', member, handicap: changed })}
          />
          <About />
        </Dialog>
      )}
    </>
  );
}

/** One member's place in the queue or the seeds, its entry and its handicap. */
export function PlayerActions({ onClose, ...props }: Props & { onClose(): void }): ReactElement | null {
  const { t } = useTranslation();
  const { room, event } = props.membership;
  const member = memberOf(room, props.member);
  if (!member) return null;
  const { id, name } = member;
  const mayReopen =
    event.withdrawn.includes(id) &&
    typeof eventAfter(event, room, { type: 'enter', member: id, entered: true }) !== 'string';
  const Entry = room.progress === 'running' || mayReopen ? TournamentEntry : QueueEntry;
  return (
    <Dialog title={name} onBack={onClose} closeLabel={t('menu.done')}>
      {isEntrant({ id, room, event }) && <Seed {...props} />}
      <Entry {...props} name={name} />
      {!member.cpu && member.device === id && (
        <Choice
          label={t('station.lend')}
          value={room.stations.find(({ keeper }) => memberOf(room, keeper)?.device === id)?.seats ?? 0}
          values={[0, 2, 1]}
          text={(seats) => t(seats === 0 ? 'menu.off' : seats === 1 ? 'station.forOne' : 'station.forTwo')}
          onChange={(seats) => props.session.client.send({ type: 'lend', member: id, seats })}
        />
      )}
      <HandicapRow {...props} />
      {id !== room.host && !member.cpu && member.device !== null && (
        <ConfirmButton
          className="row"
          question={t('confirm.handOver', { name })}
          onConfirm={() => props.session.client.send({ type: 'host', member: id })}
        >
          {t('room.makeHost')}
        </ConfirmButton>
      )}
      {id !== room.host && id !== room.owner && (
        <ConfirmButton
          className="row"
          question={t('confirm.remove', { name })}
          onConfirm={() => props.session.client.send({ type: 'remove', member: id })}
        >
          {t('room.remove')}
        </ConfirmButton>
      )}
    </Dialog>
  );
}
