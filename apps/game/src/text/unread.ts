import type { Replay } from '@longbar/match';
import type { TFunction } from 'i18next';

const STRETCHES_NAMED = 3;

/** The pieces of a replay's imported game that could not be read, or `undefined` if there are none. */
export function describeUnread(t: TFunction, { players }: Replay): string | undefined {
  const stretches = players.flatMap(({ imported }) => imported?.unread ?? []);
  if (stretches.length === 0) return undefined;
  const named = stretches
    .slice(0, STRETCHES_NAMED)
    .map(([first, last]) => (first === last ? first : t('imported.range', { first, last })));
  const more = stretches.slice(STRETCHES_NAMED).reduce((sum, [first, last]) => sum + last - first + 1, 0);
  return t(more > 0 ? 'imported.unreadAndMore' : 'imported.unread', { pieces: named.join(', '), more });
}
