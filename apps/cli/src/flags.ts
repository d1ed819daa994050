import { LIMITS, pinSchema, tidyCode } from '@longbar/match';
import { Option } from 'commander';
import { Fault } from './output';

/**
 * An option whose text is refused if `faultOf` gives a cause. The `Fault` becomes the option's value, and
 * commands.ts throws it after parsing, so that a request for help or a usage error comes first.
 */
export function checkedFlag(
  flags: string,
  help: string,
  faultOf: (text: string) => string | false | null,
  read: (text: string) => unknown = String,
): Option {
  const option = new Option(flags, help);
  return option.argParser((text) => {
    const fault = faultOf(text);
    return fault ? new Fault(`${option.long} ${fault}`) : read(text);
  });
}

export function numberFlag(flags: string, help: string, min: number, max: number): Option {
  const fits = (text: string): boolean => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max;
  const faultOf = (text: string): string | false => !fits(text) && `is "${text}"; use a number from ${min} to ${max}`;
  return checkedFlag(flags, `${help}, ${min} to ${max}`, faultOf, Number);
}

export function choiceFlag(flags: string, help: string, choices: readonly string[]): Option {
  const list = choices.join(', ');
  return checkedFlag(flags, `${help}: ${list}`, (text) => !choices.includes(text) && `is "${text}"; use ${list}`);
}

export function pinFlag(help: string): Option {
  return checkedFlag('--pin <PIN>', help, (text) => {
    if (!pinSchema.safeParse(text).success) return `must have 1 to ${LIMITS.pinLength} characters`;
    return text !== tidyCode(text) && 'has a space at one end or a special form of a letter, which no guest can type';
  });
}
