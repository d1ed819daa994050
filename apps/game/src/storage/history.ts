import { countSchema, dateSchema, listOf, nameSchema, pairOf, REASONS, setupSchema } from '@longbar/match';
import { z } from 'zod';
import { type FileFormat, MOST_ENTRIES } from './file/stored-file';

const pastGameSchema = z.object({
  /** Also the id of the game's replay. */
  id: z.string(),
  date: dateSchema,
  opponent: nameSchema,
  /** The opponent's id as a person. Missing for a CPU, a guest, and in the games of 1.1.0. */
  opponentId: z.string().max(100).optional(),
  setup: setupSchema,
  attacks: z.boolean(),
  /** The player's score, then the opponent's. */
  scores: pairOf(countSchema),
  /** `unknown`: no verdict has arrived, so the game shows as unfinished and `reason` is ignored. */
  outcome: z.enum(['won', 'lost', 'drawn', 'unknown']),
  reason: z.enum([...REASONS, 'host-left']),
});
export type PastGame = z.infer<typeof pastGameSchema>;

/** The latest game first. */
export const HISTORY_FORMAT: FileFormat<{ games: PastGame[] }> = {
  name: 'history.json',
  version: 1,
  schema: z.object({ games: listOf(pastGameSchema, MOST_ENTRIES) }),
  defaults: { games: [] },
};

export interface Rivalry {
  /** Tells two opponents of one name apart. */
  key: string;
  /** The name in the latest game. */
  opponent: string;
  won: number;
  lost: number;
  drawn: number;
}

/** The latest opponent first. A game with no id counts for the person of that name, unless there are several. */
export function rivalriesOf(games: readonly PastGame[]): Rivalry[] {
  const rivalries = new Map<string, Rivalry>();
  const idsByName = new Map<string, Set<string>>();
  for (const { opponent, opponentId } of games)
    if (opponentId) idsByName.set(opponent, (idsByName.get(opponent) ?? new Set<string>()).add(opponentId));
  for (const { opponent, opponentId, outcome } of games) {
    const namesakes = [...(idsByName.get(opponent) ?? [])];
    const id = opponentId ?? (namesakes.length === 1 ? namesakes[0] : undefined);
    const key = id ? `id ${id}` : `name ${opponent}`;
    const rivalry = rivalries.get(key) ?? { key, opponent, won: 0, lost: 0, drawn: 0 };
    if (outcome !== 'unknown') rivalry[outcome] += 1;
    rivalries.set(key, rivalry);
  }
  return [...rivalries.values()];
}
