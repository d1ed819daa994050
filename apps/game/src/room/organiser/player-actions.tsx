import { matchOf, memberOf, scheduleOf, withLatecomer, withSeed } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button';
import { Choice, range } from '../../ui/choice';
import { ConfirmButton } from '../../ui/confirm';
import { Dialog } from '../../ui/screen';
import { HandicapFields } from '../options/handicap-fields';
import type { RoomProps } from '../room-props';
import { isEntrant } from '../session/next-up';

/** One member's place in the queue or the seeds, its entry and its handicap. */
export function PlayerActions({
  session: { client },
  membership: { room, event },
  member: id,
  onClose,
}: RoomProps & { member: number; onClose(): void }): ReactElement | null {
  const { t } = useTranslation();
  const member = memberOf(room, id);
  if (!member) return null;
  const { matches } = room;
  const isRunning = room.progress === 'running';
  const entered = isEntrant({ id, room, event });
  const order = entered ? scheduleOf(event).seeds : room.queue;
  const places = range({ min: 0, max: order.length - 1 }).filter(
    (to) => !entered || to === order.indexOf(id) || withSeed(event, id, to, matches),
  );
  const hasPlace = isRunning ? entered : room.queue.includes(id) || matchOf(room, id) !== undefined;
  const mayEnter = !isRunning || withLatecomer(event, member, matches) !== null;
  const enter = (wanted: boolean): void => client.send({ type: 'enter', member: id, entered: wanted });
  return (
    <Dialog title={member.name} onBack={onClose} closeLabel={t('menu.done')}>
      {order.includes(id) && places.length > 1 && (
        <Choice
          label={t(entered || room.progress === 'gathering' ? 'organise.seed' : 'organise.queuePlace')}
          value={order.indexOf(id)}
          values={places}
          text={(index) => String(index + 1)}
          onChange={(to) => client.send({ type: 'order', member: id, to })}
        />
      )}
      {hasPlace ? (
        <ConfirmButton
          className="row"
          disabled={matchOf(room, id)?.playing}
          harmless={!entered && !matchOf(room, id)?.wins.some(Boolean)}
          question={t('organise.takeOutQuestion', { name: member.name })}
          warning={t(entered ? 'confirm.withdrawWarning' : 'confirm.releaseWarning')}
          onConfirm={() => enter(false)}
        >
          {t('organise.takeOut')}
        </ConfirmButton>
      ) : (
        <Button className="row" disabled={!mayEnter} onPress={() => enter(true)}>
          {t(room.progress === 'open' ? 'organise.addToQueue' : 'organise.addToEvent')}
        </Button>
      )}
      {!hasPlace && !mayEnter && <p className="help">{t('organise.tooLate')}</p>}
      <HandicapFields
        value={member.handicap}
        onChange={(handicap) => client.send({ type: 'handicap', member: id, handicap })}
      />
    </Dialog>
  );
}
