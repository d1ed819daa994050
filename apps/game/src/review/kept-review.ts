import {
  type Appraisal,
  CAUSES,
  COACH_VERSION,
  gradeOf,
  type Judgement,
  type Landing,
  REASONS,
  type Reading,
} from '@longbar/bot';
import type { Piece, Shape } from '@longbar/engine';
import { parseJson, type Replay } from '@longbar/match';
import { z } from 'zod';

// Tuples, and no shapes, since a long game has thousands of placements.
const placeSchema = z.tuple([z.int().min(0).max(3), z.int(), z.int()]);
const appraisalSchema = z.tuple([placeSchema, z.number(), placeSchema.nullable()]);
const rowSchema = z.tuple([
  z.tuple([z.number().min(0), z.number(), z.number(), z.number()]),
  z.tuple([placeSchema, z.enum(REASONS), z.enum(CAUSES).nullable()]).nullable(),
  appraisalSchema,
  z.array(appraisalSchema),
]);
type StoredPlace = z.infer<typeof placeSchema>;
type StoredAppraisal = z.infer<typeof appraisalSchema>;
type Row = z.infer<typeof rowSchema>;

export function keyOf({ date, players }: Replay, readings: readonly Reading[]): string {
  const games = players.map(({ recording: { setup }, result }) => [setup.seed, result.frame, result.score]);
  const hands = readings.map(({ style }) => [style.tapGap, style.reaction, style.autoShift]);
  return [COACH_VERSION, date, ...games.flat(), ...hands.flat()].join(' ');
}

function rowOf({ loss, points, prospects, health, better, made, best }: Judgement): Row {
  const place = ({ turn, x, y }: Piece): StoredPlace => [turn, x, y];
  const stored = ({ piece, value, next }: Appraisal): StoredAppraisal => [place(piece), value, next && place(next)];
  return [
    [loss, points, prospects, health],
    better && [place(better.piece), better.reason, better.cause],
    stored(made),
    best.map(stored),
  ];
}

function judgementOf([[loss, points, prospects, health], better, made, best]: Row, landing: Landing): Judgement {
  const pieceAt = ([turn, x, y]: StoredPlace, shape: Shape = landing.piece.shape): Piece => ({ shape, turn, x, y });
  const appraisal = ([place, value, next]: StoredAppraisal): Appraisal => ({
    piece: pieceAt(place),
    value,
    next: next && pieceAt(next, landing.game.next),
  });
  return {
    ...{ loss, grade: gradeOf(loss), points, prospects, health },
    better: better && { piece: pieceAt(better[0]), reason: better[1], cause: better[2] },
    made: appraisal(made),
    best: best.map(appraisal),
  };
}

export function formatJudgements(games: readonly (readonly Judgement[])[]): string {
  return JSON.stringify(games.map((judgements) => judgements.map(rowOf)));
}

/** The stored judgements, or `null` unless there is one for each landing. */
export function parseJudgements(text: string, readings: readonly Reading[]): Judgement[][] | null {
  const games = z.array(z.array(rowSchema)).safeParse(parseJson(text)).data;
  if (!games || readings.some(({ landings }, index) => landings.length !== games[index]?.length)) return null;
  return readings.map(({ landings }, index) =>
    (games[index] ?? []).map((row, at) => judgementOf(row, landings[at] as Landing)),
  );
}
