import type { Room } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { describeSome } from '../../text/describe';
import { describeCalls } from '../session/next-up';

const MOST_CALLS = 4;

/** Who goes to which station. */
export function Calls({ room }: { room: Room }): ReactElement | null {
  const calls = describeCalls(useTranslation().t, room);
  return calls.length > 0 ? (
    <p className="note">
      <bdi>{describeSome(calls, MOST_CALLS, ' · ')}</bdi>
    </p>
  ) : null;
}
