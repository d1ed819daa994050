import { parseRuns, RANGES, type Recording, replayed, resultOf, sameResult } from '@longbar/engine';
import { z } from 'zod';
import { correctionSchema, dateSchema, fieldFits, listOf, recordingSchema, resultSchema } from '../model/game-schemas';
import { hasTooManyContainers, isLongerThan, parseJson } from '../model/json';
import { LIMITS } from '../model/limits';
import { nameSchema } from '../model/names';
import type { Seat } from '../model/seat';
import { embeddedReplay, REPLAY_FORMAT, REPLAY_VERSION } from './replay-format';

const inputsSchema = z.string().superRefine((inputs, context) => {
  try {
    for (const _ of parseRuns(inputs));
  } catch (error) {
    context.addIssue((error as SyntaxError).message);
  }
});

function correctionsFit({ setup, corrections = [] }: Recording): boolean {
  const skipped = corrections.reduce((sum, { skip = 0 }) => sum + skip, 0);
  const listed = setup.start?.pieces?.length ?? 0;
  return skipped <= listed && corrections.every(({ field }) => fieldFits(setup.rules, field));
}

const framesSchema = z.int().min(0).max(60);
/** How a player moves the pieces: the frames between two presses, and from a spawn to the first. */
export const handsSchema = z.object({ tapGap: framesSchema.min(2), reaction: framesSchema, autoShift: z.boolean() });
export type Hands = z.infer<typeof handsSchema>;

const pieceNumberSchema = z.int().min(1);
const importedSchema = z.object({
  /** As estimated from the pieces' movement. */
  hands: handsSchema,
  /** What the person has set in their place. */
  chosenHands: handsSchema.optional(),
  /** The first and the last piece of each stretch that could not be read. */
  unread: listOf(z.tuple([pieceNumberSchema, pieceNumberSchema]), LIMITS.listedPieces),
});

const playerSchema = z.object({
  name: nameSchema,
  recording: recordingSchema
    .extend({
      inputs: inputsSchema,
      corrections: listOf(correctionSchema, LIMITS.listedPieces).readonly().optional(),
    })
    .refine(correctionsFit, { path: ['corrections'], message: 'not for this field and these pieces' }),
  result: resultSchema,
  /** The game was read from a console's picture, and its buttons are made up. */
  imported: importedSchema.optional(),
});
export type ReplayPlayer = z.infer<typeof playerSchema>;

const headerSchema = z.object({ format: z.literal(REPLAY_FORMAT), version: z.int().min(1) });

export const replaySchema = z
  .object({
    date: dateSchema,
    /** `practice` is a drill, or a game taken over from a replay. A `race` has the racer first, and then the game raced. */
    kind: z.enum(['solo', 'match', 'practice', 'imported', 'race']),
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
  })
  .superRefine(({ kind, players }, context) => {
    const { max } = RANGES.startLevel;
    const index = players.findIndex(({ recording }) => recording.setup.level > max);
    const path = ['players', index, 'recording', 'setup', 'level'];
    if (index >= 0 && (kind === 'solo' || kind === 'match'))
      context.addIssue({ code: 'custom', path, message: `above ${max}` });
  });
export type Replay = z.infer<typeof replaySchema>;

export type ReplayFault =
  | { fault: 'too-large' }
  | { fault: 'not-a-replay' }
  | { fault: 'newer'; version: number }
  /** `where` is the path of the first bad value; it is empty if the file is not whole JSON, or was too much to parse. */
  | { fault: 'damaged'; where: string; cause: string };

/** Takes a replay's file, or the web page that was exported from one. */
export function parseReplay(file: string): { replay: Replay } | ReplayFault {
  if (isLongerThan(file, LIMITS.replayBytes)) return { fault: 'too-large' };
  const text = embeddedReplay(file) ?? file;
  if (hasTooManyContainers(text)) {
    const cause = `more than ${LIMITS.containers} objects and lists`;
    return text.includes(REPLAY_FORMAT) ? { fault: 'damaged', where: '', cause } : { fault: 'not-a-replay' };
  }
  // Trimming also removes a byte-order mark.
  const json = parseJson(text.trim());
  if (json === undefined && text.includes(REPLAY_FORMAT))
    return { fault: 'damaged', where: '', cause: 'cut off or not JSON' };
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

/** Whether a recording's own buttons vouch for its result. Corrections can set any score. */
export function isCheckable({ imported, recording }: ReplayPlayer): boolean {
  return !imported && !recording.corrections;
}

/** The hands by which to review an imported game. Any other game's are known from its buttons. */
export function importedHands({ imported }: ReplayPlayer): Hands | undefined {
  return imported && (imported.chosenHands ?? imported.hands);
}

/** The number in the whole game of the `nth` piece that a recording places. It is higher after unread pieces. */
export function pieceNumber({ imported }: ReplayPlayer, nth: number): number {
  return (imported?.unread ?? []).reduce(
    (number, [first, last]) => (first <= number ? number + last - first + 1 : number),
    nth,
  );
}

/** The common start of the ids of a round's replays. */
export function roundPrefix(room: string, round: number): string {
  return `${room}-${round}-`;
}

/** The id of a replay from a room, and of that game in a history. A player of a round of two names it by its seat. */
export function gameId(room: string, round: number, part: Seat | 'match' | `racer${number}`): string {
  return roundPrefix(room, round) + part;
}
