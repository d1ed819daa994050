import { TIMINGS } from '@longbar/engine';
import { hasBracket, hasWindow, isCup, isSeeded, limitOf, type Options, winsBefore } from '@longbar/match';
import type { TFunction } from 'i18next';
import { describeRanking, describeRules, describeStart, formatDuration, formatNumber } from '../../text/describe';
import { applying } from './applying';
import { purposeOf } from './purpose';

function phrases(...candidates: (string | false | null | undefined)[]): string[] {
  return candidates.flatMap((phrase) => phrase || []);
}

function describeLimit(t: TFunction, options: Options): string | undefined {
  const seconds = Math.round((limitOf(options) ?? 0) / TIMINGS[options.region].framesPerSecond);
  return seconds > 0 ? `${t('options.limit')}: ${formatDuration(seconds)}` : undefined;
}

/** A phrase for each of a room's rows in "More options" that makes a difference to its games. */
export function describeOtherOptions(t: TFunction, options: Options, isLocal = false): string[] {
  const { plan, firstTo } = options;
  const applies = applying(options, isLocal);
  const purpose = purposeOf(plan);
  return phrases(
    purpose === 'match' && firstTo > 1 && t('describe.firstTo', { wins: firstTo }),
    isLocal && plan.format === 'race' && plan.races > 1 && `${t('plan.races')}: ${plan.races}`,
    purpose !== 'party' && describeLimit(t, options),
    applies.attacks && options.attacks && t('options.attacks'),
    applies.pausing && !options.pausing && t('describe.noPausing'),
    options.oneControl && t('options.oneControl'),
    applies.pairs && plan.pairs > 1 && `${t('plan.pairs')}: ${plan.pairs}`,
  );
}

/** All that a guest should know of the host's options, a phrase each. */
export function describeOptions(t: TFunction, options: Options): string[] {
  const { plan, firstTo, seed } = options;
  const purpose = purposeOf(plan);
  const isParty = purpose === 'party';
  const [semi, final] = hasBracket(plan.format) ? [winsBefore(options, 1), winsBefore(options, 0)] : [firstTo, firstTo];
  const level = isSeeded(plan.format) && plan.levels ? `${plan.levels.min}-${plan.levels.max}` : options.level;
  return phrases(
    purpose !== 'match' && t(`formats.${plan.format}.name`),
    hasWindow(plan) &&
      t('window.terms', {
        minutes: formatNumber(plan.window.minutes, plan.window.minutes % 1 ? 2 : 0),
        ranking: describeRanking(t, plan.window),
      }),
    hasWindow(plan) && isSeeded(plan.format) && plan.window.cut !== null && `${t('window.cut')}: ${plan.window.cut}`,
    describeRules(t, options),
    isParty ? describeLimit(t, options) : describeStart(t, { ...options, level }),
    isCup(plan) && `${t(isParty ? 'party.rounds' : 'plan.races')}: ${plan.races}`,
    purpose === 'tournament' && applying(options).series && t('describe.firstTo', { wins: firstTo }),
    semi > firstTo && `${t('plan.semiFirstTo')}: ${semi}`,
    final > semi && `${t('plan.finalFirstTo')}: ${final}`,
    plan.format === 'knockout' && plan.thirdPlace && t('plan.thirdPlace'),
    ...describeOtherOptions(t, options),
    seed && `${t('options.seed')}: ${seed}`,
  );
}
