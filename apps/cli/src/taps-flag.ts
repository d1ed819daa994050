import { TAP_RANGE, type Taps } from '@longbar/bot';
import type { Option } from 'commander';
import { checkedFlag } from './flags';

const { min, max } = TAP_RANGE;

export function tapsFlag(help: string): Option {
  const read = (text: string): Taps => (text.toLowerCase() === 'das' ? 'das' : Number(text));
  const fits = (text: string): boolean =>
    read(text) === 'das' || (/^\d+(\.\d+)?$/.test(text) && Number(text) >= min && Number(text) <= max);
  const faultOf = (text: string): string | false =>
    !fits(text) && `is "${text}"; use das, or taps a second from ${min} to ${max}`;
  return checkedFlag('--taps <N|das>', `${help}: ${min} to ${max} taps a second, or das`, faultOf, read);
}
