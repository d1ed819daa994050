import { TIMINGS } from '@longbar/engine';
import type { Member, Options } from '@longbar/match';
import type { TFunction } from 'i18next';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { describeCustomRules, describeRules, describeStart, describeSwitch, formatDuration } from '../../text/describe';
import styles from './lobby.module.css';

/** The host's options, a phrase each. */
export function describeOptions(t: TFunction, options: Options): string[] {
  const starts = options.handicap?.map(
    (start, seat) => `${t('room.seat', { seat: seat + 1 })}: ${describeStart(t, { ...options, ...start })}`,
  );
  const { plan } = options;
  const isRace = plan.format === 'race';
  const final = plan.format === 'knockout' && plan.finalFirstTo > options.firstTo;
  return [
    plan.format !== 'winner-stays' && t(`formats.${plan.format}.name`),
    describeRules(t, options),
    ...((!isRace && starts) || [describeStart(t, options)]),
    isRace ? `${t('plan.races')}: ${plan.races}` : t('describe.firstTo', { wins: options.firstTo }),
    final && `${t('plan.finalFirstTo')}: ${plan.finalFirstTo}`,
    options.limit &&
      `${t('options.limit')}: ${formatDuration(Math.round(options.limit / TIMINGS[options.region].framesPerSecond))}`,
    !isRace && `${t('options.attacks')}: ${describeSwitch(t, options.attacks)}`,
    !isRace && `${t('options.pausing')}: ${describeSwitch(t, options.pausing)}`,
    options.oneControl && t('options.oneControl'),
    `${t('options.seed')}: ${options.seed ?? t('options.randomSeed')}`,
  ].filter((phrase) => typeof phrase === 'string');
}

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

/** `member` is `null` for a free seat. */
export function statusOf(member: Member | null): 'empty' | 'away' | 'unseated' | 'ready' | 'waiting' {
  if (!member) return 'empty';
  if (!member.connected) return member.device === null ? 'unseated' : 'away';
  return member.ready ? 'ready' : 'waiting';
}
