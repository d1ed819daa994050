import { type DisconnectReason, PROTOCOL } from '@longbar/match';
import type { TFunction } from 'i18next';

/** What probably happened, and what to do about it. */
export function describeDisconnect(t: TFunction, { reason, protocol = PROTOCOL, seconds }: DisconnectReason): string {
  if (reason === 'version') return t(protocol > PROTOCOL ? 'farewell.newer' : 'farewell.older');
  return t(`farewell.reasons.${reason}`, { seconds });
}
