import type { Member, Options, Room } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { describeCustomRules } from '../../text/describe';
import { describeOptions } from '../options/describe-options';
import styles from './lobby.module.css';

export function OptionsList({ options }: { options: Options }): ReactElement {
  const { t } = useTranslation();
  return (
    <section className={styles.optionsList}>
      {describeOptions(t, options).map((line) => (
        <p key={line}>{line}</p>
      ))}
      <p className="note">{describeCustomRules(t, options.rules)}</p>
    </section>
  );
}

/** Whether a member is in the event that has yet to start. */
export function awaitsStart({ progress, queue }: Room, member: number): boolean {
  return progress === 'gathering' && queue.includes(member);
}

/** `member` is `null` for a free seat. */
export function statusOf(member: Member | null): 'empty' | 'away' | 'unseated' | 'ready' | 'waiting' {
  if (!member) return 'empty';
  if (!member.connected) return member.device === null ? 'unseated' : 'away';
  return member.ready ? 'ready' : 'waiting';
}
