import { parseRuns, replayed, resultOf, sameResult } from '@longbar/engine';
import { z } from 'zod';
import { dateSchema, listOf, recordingSchema, resultSchema } from '../model/game-schemas';
import { hasTooManyContainers, isLongerThan, parseJson } from '../model/json';
import { LIMITS } from '../model/limits';
import { nameSchema } from '../model/names';
import type { Seat } from '../model/seat';

/** The latest version. Each earlier one lacks only some optional fields of a setup, so the same schema reads them all. */
export const REPLAY_VERSION = 3;
export const REPLAY_EXTENSION = 'longbar';
const FORMAT = 'longbar-replay';

const inputsSchema = z.string().superRefine((inputs, context) => {
  try {
    for (const _ of parseRuns(inputs));
  } catch (error) {
    context.addIssue((error as SyntaxError).message);
  }
});

const playerSchema = z.object({
  name: nameSchema,
  recording: recordingSchema.extend({ inputs: inputsSchema }),
  result: resultSchema,
});
export type ReplayPlayer = z.infer<typeof playerSchema>;

const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });

export const replaySchema = z
  .object({
    date: dateSchema,
    /** `practice` is a drill, or a game taken over from a replay. */
    kind: z.enum(['solo', 'match', 'practice']),
    drill: z.string().max(40).optional(),
    players: listOf(playerSchema, 2).refine(
      (players): players is [ReplayPlayer, ...ReplayPlayer[]] => players.length > 0,
      'no players',
    ),
    /** An index into `players`; `null` for a draw or a game played alone. */
    winner: z.literal([0, 1]).nullable(),
  })
  .refine(({ players, winner }) => (winner ?? 0) < players.length, {
    path: ['winner'],
    message: 'not one of the players',
  });
export type Replay = z.infer<typeof replaySchema>;

export type ReplayFault =
  | { fault: 'too-large' }
  | { fault: 'not-a-replay' }
  | { fault: 'newer'; version: number }
  /** `where` is the path of the first bad value; it is empty if the file is not whole JSON, or was too much to parse. */
  | { fault: 'damaged'; where: string; cause: string };

/** Only a round of a party game needs version 3. Any other replay is written as version 2, which 1.1.0 opens. */
export function formatReplay(replay: Replay): string {
  const version = replay.players.some(({ recording }) => recording.setup.party) ? REPLAY_VERSION : 2;
  return `${JSON.stringify({ format: FORMAT, version, ...replay })}\n`;
}

export function parseReplay(text: string): { replay: Replay } | ReplayFault {
  if (isLongerThan(text, LIMITS.replayBytes)) return { fault: 'too-large' };
  if (hasTooManyContainers(text)) {
    const cause = `more than ${LIMITS.containers} objects and lists`;
    return text.includes(FORMAT) ? { fault: 'damaged', where: '', cause } : { fault: 'not-a-replay' };
  }
  // Trimming also removes a byte-order mark.
  const json = parseJson(text.trim());
  if (json === undefined && text.includes(FORMAT)) return { fault: 'damaged', where: '', cause: 'cut off or not JSON' };
  const header = headerSchema.safeParse(json);
  if (!header.success) return { fault: 'not-a-replay' };
  if (header.data.version > REPLAY_VERSION) return { fault: 'newer', version: header.data.version };
  const body = replaySchema.safeParse(json);
  if (body.success) return { replay: body.data };
  const [issue] = body.error.issues;
  return { fault: 'damaged', where: issue?.path.join('.') ?? '', cause: issue?.message ?? '' };
}

export function bearsOut({ recording, result }: ReplayPlayer): boolean {
  return sameResult(resultOf(replayed(recording).game), result);
}

/** The common start of the ids of a round's replays. */
export function roundPrefix(room: string, round: number): string {
  return `${room}-${round}-`;
}

/** The id of a replay from a room, and of that game in a history. A player of a round of two names it by its seat. */
export function gameId(room: string, round: number, part: Seat | 'match' | `racer${number}`): string {
  return roundPrefix(room, round) + part;
}
