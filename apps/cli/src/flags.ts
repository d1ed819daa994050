import { LIMITS, pinSchema } from '@longbar/match';
import { Fault } from './output';

export function numberFlag(name: string, text: string, min: number, max: number): number {
  if (!/^\d+$/.test(text) || Number(text) < min || Number(text) > max)
    throw new Fault(`--${name} is "${text}"; use a number from ${min} to ${max}`);
  return Number(text);
}

export function choiceFlag<Choice extends string>(name: string, text: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((each) => each === text);
  if (!choice) throw new Fault(`--${name} is "${text}"; use ${choices.join(', ')}`);
  return choice;
}

export function pinFlag(pin: string | undefined): string | undefined {
  if (!pinSchema.optional().safeParse(pin).success)
    throw new Fault(`--pin must have 1 to ${LIMITS.pinLength} characters`);
  return pin;
}
