import { TIMINGS } from '@longbar/engine';
import { entrantName, isCup, type Look, type Race, type RoomEvent, rankWindow, type Standing } from '@longbar/match';
import type { TFunction } from 'i18next';
import type { CSSProperties, ReactElement } from 'react';
import { formatDuration, formatNumber } from '../text/describe';
import { Emblem } from '../ui/emblem';
import styles from './standings.module.css';
import { describeTiebreak } from './tiebreaks';
import { describeWindowScore } from './window-lines';

export function describeRecord(t: TFunction, event: RoomEvent, { id, wins, losses, points }: Standing): string {
  const { plan, qualified } = event;
  const qualifier = !qualified?.includes(id) && rankWindow(event).find((row) => row.id === id);
  if (qualifier) return describeWindowScore(plan.window, qualifier);
  return isCup(plan) ? t('event.points', { points }) : `${wins}-${losses}`;
}

export interface Line {
  id: number;
  place?: number;
  name: string;
  look?: Look;
  /** Stands after the name, as far as there is room. */
  note?: string;
  value: string;
  /** For CSS to colour. */
  tone?: string;
}

/** Names with a figure each, down one column and then the next. */
export function NameList({ lines, rows, own }: { lines: readonly Line[]; rows: number; own?: number }): ReactElement {
  return (
    <ol className={styles.names} style={{ '--rows': Math.min(rows, lines.length) } as CSSProperties}>
      {lines.map(({ id, place, name, look, note, value, tone }) => (
        <li key={id} data-own={id === own}>
          {place !== undefined && <span className={styles.place}>{place}</span>}
          {look && <Emblem {...look} />}
          <bdi>{name}</bdi>
          {note && <span className={`note ${styles.note}`}>{note}</span>}
          <span className="value" data-tone={tone}>
            {value}
          </span>
        </li>
      ))}
    </ol>
  );
}

export function linesOf(t: TFunction, event: RoomEvent, standings: readonly Standing[]): Line[] {
  // Their figure is a score of the window, among the others' wins and losses.
  const missedCut = ({ id }: Standing): boolean => Boolean(event.qualified && !event.qualified.includes(id));
  return standings.map((row) => ({
    ...row,
    value: describeRecord(t, event, row),
    note: missedCut(row) ? `(${t('event.stages.qualifier')})` : describeTiebreak(t, event, row.id),
  }));
}

export function linesOfRace(t: TFunction, event: RoomEvent, { finishers }: Race): (Line & { place: number })[] {
  return finishers.map(({ id, place, result }) => {
    const name = entrantName(event, id);
    if (!result) return { id, place, name, value: t('event.noResult'), tone: 'bad' };
    if (event.mode === 'A') return { id, place, name, value: formatNumber(result.score) };
    const time = formatDuration(result.frame / TIMINGS[event.region].framesPerSecond);
    return { id, place, name, value: result.ending === 'cleared' ? time : t('event.lines', { lines: result.lines }) };
  });
}
