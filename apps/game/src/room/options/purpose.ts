// What a room is for. Each purpose has options of its own in the settings, so that a match never opens as last night's cup.
import type { EventPlan } from '@longbar/match';

export const PURPOSES = ['match', 'party', 'tournament'] as const;
export type Purpose = (typeof PURPOSES)[number];

export const SETTING_OF = { match: 'hosting', party: 'party', tournament: 'tournament' } as const;

export function purposeOf({ format }: EventPlan): Purpose {
  return format === 'winner-stays' ? 'match' : format === 'party' ? 'party' : 'tournament';
}
