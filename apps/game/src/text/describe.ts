import {
  baseRuleset,
  type CapEffect,
  PRESETS,
  type Region,
  RULES_KEY,
  type Rules,
  type RulesetName,
  rulesKey,
  type Setup,
} from '@longbar/engine';
import { type DisconnectReason, type Handicap, NO_HANDICAP, PROTOCOL, type WindowPlan } from '@longbar/match';
import i18next, { type TFunction } from 'i18next';

/** The one name of a game's rules, such as "NES, DAS only". A key that only a newer Longbar knows is custom. */
export function describeRulesKey(t: TFunction, key: string, region?: Region): string {
  const [, ruleset = 'custom', effect, level, dasOnly] = RULES_KEY.exec(key) ?? [];
  return [
    t(`rulesets.${ruleset as RulesetName}.name`),
    effect && t(`describe.cap.${effect as CapEffect}`, { level }),
    dasOnly && t('describe.dasOnly'),
    region === 'pal' && t('options.regions.pal'),
  ]
    .filter(Boolean)
    .join(', ');
}

export function describeRules(t: TFunction, { rules, region }: Pick<Setup, 'rules' | 'region'>): string {
  return describeRulesKey(t, rulesKey(rules), region);
}

export function describeSwitch(t: TFunction, on: boolean): string {
  return t(on ? 'menu.on' : 'menu.off');
}

export function describeStart(
  t: TFunction,
  { mode, level, height }: Pick<Setup, 'mode' | 'height'> & { level: number | string },
): string {
  return t(`describe.start.${mode}`, { level, height });
}

export function describeGame(t: TFunction, setup: Omit<Setup, 'seed'>): string {
  const { party, speed, level } = setup;
  const start = party ? t('party.start', { level, factor: formatFactor(party.factor) }) : describeStart(t, setup);
  const ownSpeed = speed !== undefined && t('handicap.speedOf', { level: speed });
  return [describeRules(t, setup), start, ownSpeed].filter(Boolean).join(' · ');
}

/** By language and decimals. Making one takes far longer than using it. */
const numberFormats = new Map<string, Intl.NumberFormat>();

export function formatNumber(number: number, decimals = 0): string {
  const key = `${i18next.language} ${decimals}`;
  const format =
    numberFormats.get(key) ??
    new Intl.NumberFormat(i18next.language, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
  numberFormats.set(key, format);
  return format.format(number);
}

export function formatDate(date: string): string {
  return new Date(date).toLocaleDateString(i18next.language, { year: 'numeric', month: '2-digit', day: '2-digit' });
}

export function formatTime(date: string): string {
  return new Date(date).toLocaleTimeString(i18next.language, { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' });
}

export function formatPercent(share: number): string {
  return share.toLocaleString(i18next.language, { style: 'percent' });
}

/** A number with leading zeros, as on the console. */
export function digits(number: number, length: number): string {
  return String(number).padStart(length, '0');
}

export function formatDuration(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${digits(Math.floor(seconds % 60), 2)}`;
}

/** How custom rules differ from the cartridge's, beyond what their name says. Empty for a preset. */
export function describeCustomRules(t: TFunction, rules: Rules): string {
  if (baseRuleset(rules) !== 'custom') return '';
  const describe = (value: Rules[keyof Rules]): string => {
    if (typeof value === 'string') return t(`custom.values.${value}`);
    return typeof value === 'number' ? String(value) : describeSwitch(t, Boolean(value));
  };
  return (Object.keys(rules) as (keyof Rules)[])
    .filter((rule) => rule !== 'cap' && rule !== 'dasOnly' && rules[rule] !== PRESETS.nes[rule])
    .map((rule) => `${t(`custom.rules.${rule}`)}: ${describe(rules[rule])}`)
    .join(' · ');
}

/** The likely cause of a lost connection, and what to do about it. */
export function describeDisconnect(t: TFunction, { reason, protocol = PROTOCOL, seconds }: DisconnectReason): string {
  if (reason === 'version') return t(protocol > PROTOCOL ? 'farewell.newer' : 'farewell.older');
  return t(`farewell.reasons.${reason}`, { seconds });
}

const ORDINAL_FORMS = ['one', 'two', 'few'] as const;

/** An ordinal number, such as "7th". */
export function formatOrdinal(t: TFunction, number: number): string {
  const form = new Intl.PluralRules(i18next.language, { type: 'ordinal' }).select(number);
  return t(`ordinals.${ORDINAL_FORMS.find((each) => each === form) ?? 'other'}`, { number });
}

/** What a handicap changes in a game with these options, in words. It is `''` if that is nothing. */
export function describeHandicap(
  t: TFunction,
  { level, height, speed, ghost, hold }: Handicap = NO_HANDICAP,
  { mode, rules }: Pick<Setup, 'mode' | 'rules'>,
): string {
  return [
    level !== null && t('handicap.levelOf', { level }),
    height !== null && mode === 'B' && t('handicap.heightOf', { height }),
    speed !== null && t('handicap.speedOf', { level: speed }),
    ghost && !rules.ghost && t('custom.rules.ghost'),
    hold && !rules.hold && t('custom.rules.hold'),
  ]
    .filter(Boolean)
    .join(', ');
}

/** What a player's points are multiplied by in a party game, such as "×1.4". */
export function formatFactor(factor: number): string {
  return `×${factor.toLocaleString(i18next.language)}`;
}

/** The first few of a list, and how many more there are. */
export function describeSome(phrases: readonly string[], most: number, separator = '; '): string {
  return phrases.slice(0, most).join(separator) + (phrases.length > most ? ` (+${phrases.length - most})` : '');
}

export function describeRanking(t: TFunction, { rankBy, mark }: WindowPlan): string {
  return t(`window.rankings.${rankBy}`, { mark: formatNumber(mark) });
}
