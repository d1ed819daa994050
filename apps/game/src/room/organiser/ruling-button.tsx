import {
  type Fixture,
  isWindowKey,
  type Match,
  type Membership,
  type Preview,
  previewOf,
  type RoomEvent,
  type Ruling,
  scheduleOf,
} from '@longbar/match';
import type { TFunction } from 'i18next';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFixture } from '../../events/names';
import { describeRecord } from '../../events/standings';
import { describeSome, formatOrdinal } from '../../text/describe';
import { ConfirmButton } from '../../ui/confirm';
import { describeOpenMatch } from '../lobby/room-lists';
import type { RoomProps } from '../room-props';

/** How many matches, and how many rows of the table, a preview names. */
const MOST_NAMED = { matches: 3, rows: 4 };

function describeEnd(t: TFunction, before: RoomEvent, after: RoomEvent): string {
  const [was, is] = [scheduleOf(before), scheduleOf(after)];
  const [earlier, names] = [was, is].map(({ winners }) => winners.map(({ name }) => name)) as [string[], string[]];
  if (!is.finished) return was.finished ? t('organise.reopens') : '';
  if (was.finished && earlier.toSorted().join() === names.toSorted().join()) return '';
  if (names.length > 1) return t('organise.champions', { names: describeSome(names, MOST_NAMED.rows, ', ') });
  return names.length === 1 ? t('organise.champion', { name: names[0] }) : t('organise.noChampion');
}

/** All that a ruling changes, in sentences, but for the match that it is about. */
function describePreview(t: TFunction, membership: Membership, ruling: Ruling, preview: Preview): string[] {
  const { event } = membership;
  const { after, dropped, decided, calledOff, moved } = preview;
  const isOther = ({ key }: { key: string }): boolean => !('match' in ruling) || key !== ruling.match;
  // A walkover on a pair of seats gets a key of its own.
  const others = event.plan.format === 'winner-stays' ? [] : decided.filter(isOther);
  const results = (within: RoomEvent, fixtures: Fixture[]): string =>
    describeSome(
      fixtures.map((fixture) => describeFixture(t, within, fixture)).map(({ who, outcome }) => `${who} (${outcome})`),
      MOST_NAMED.matches,
    );
  const whoOf = (match: Match): string => describeOpenMatch(t, membership, match).who;
  const affected = calledOff.filter(ruling.type === 'undo' ? Boolean : isOther);
  const stopped = affected.filter(({ key }) => !isWindowKey(key)).map(whoOf);
  const attempts = affected.filter(({ key, playing }) => isWindowKey(key) && playing).map(whoOf);
  const rows = moved.map((row) => `${formatOrdinal(t, row.place)} ${row.name} (${describeRecord(t, after, row)})`);
  return [
    dropped.some(isOther) && t('organise.dropped', { matches: results(event, dropped.filter(isOther)) }),
    others.length > 0 && t('organise.decided', { matches: results(after, others) }),
    stopped.length > 0 && t('organise.calledOff', { matches: describeSome(stopped, MOST_NAMED.matches) }),
    attempts.length > 0 && t('organise.gamesStopped', { names: describeSome(attempts, MOST_NAMED.rows, ', ') }),
    rows.length > 0 && t('organise.moved', { rows: describeSome(rows, MOST_NAMED.rows, ', ') }),
    describeEnd(t, event, after),
  ].filter((sentence): sentence is string => Boolean(sentence));
}

interface Props extends RoomProps {
  ruling: Ruling;
  label: string;
  /** By default, the label. */
  question?: string;
  /** What the ruling itself means, ahead of its consequences. */
  meaning?: string;
  /** Asks only if the ruling undoes or decides something. */
  isRoutine?: boolean;
  onDone?(): void;
}

/** Shows what a ruling would change, and sends it once the host has agreed. */
export function RulingButton({
  session,
  membership,
  ruling,
  label,
  question,
  meaning,
  isRoutine,
  onDone,
}: Props): ReactElement {
  const { t } = useTranslation();
  const preview = previewOf(membership.event, membership.room, ruling);
  const fits = typeof preview !== 'string';
  const sentences = [...(meaning ? [meaning] : []), ...(fits ? describePreview(t, membership, ruling, preview) : [])];
  return (
    <ConfirmButton
      className="row"
      disabled={!fits}
      harmless={isRoutine && fits && [...preview.dropped, ...preview.decided, ...preview.calledOff].length === 0}
      question={question ?? label}
      warning={fits ? sentences.join(' ') || t('organise.harmless') : t(`organise.faults.${preview}`)}
      confirmLabel={t('menu.ok')}
      onConfirm={() => {
        session.client.send(ruling);
        onDone?.();
      }}
    >
      {label}
    </ConfirmButton>
  );
}
