import { CAUSES, COACH_VERSION, gradeOf, type Judgement, type Landing, REASONS, type Reading } from '@longbar/bot';
import { SHAPES } from '@longbar/engine';
import { parseJson, type Replay } from '@longbar/match';
import { z } from 'zod';

const betterSchema = z.tuple([z.int().min(0).max(3), z.int(), z.int(), z.enum(REASONS), z.enum(CAUSES).nullable()]);
const pieceSchema = z.object({ shape: z.enum(SHAPES), turn: z.int().min(0).max(3), x: z.int(), y: z.int() });
const appraisalSchema = z.object({ piece: pieceSchema, value: z.int(), next: pieceSchema.nullable() });
const rowSchema = z.tuple([
  z.number().min(0),
  z.int(),
  z.int(),
  z.number(),
  betterSchema.nullable(),
  z.number(),
  appraisalSchema,
  z.array(appraisalSchema),
]);

export function keyOf({ date, players }: Replay): string {
  const games = players.map(({ recording: { setup }, result }) => [setup.seed, result.frame, result.score]);
  return [COACH_VERSION, date, ...games.flat()].join(' ');
}

export function formatJudgements(games: readonly (readonly Judgement[])[]): string {
  const rowOf = ({
    loss,
    points,
    prospects,
    health,
    better,
    weight,
    made,
    best,
  }: Judgement): z.infer<typeof rowSchema> => [
    loss,
    points,
    prospects,
    health,
    better && [better.piece.turn, better.piece.x, better.piece.y, better.reason, better.cause],
    weight,
    made,
    best,
  ];
  return JSON.stringify(games.map((judgements) => judgements.map(rowOf)));
}

/** The stored judgements, or `null` unless there is one for each landing. */
export function parseJudgements(text: string, readings: readonly Reading[]): Judgement[][] | null {
  const games = z.array(z.array(rowSchema)).safeParse(parseJson(text)).data;
  if (!games || readings.some(({ landings }, index) => landings.length !== games[index]?.length)) return null;
  return readings.map(({ landings }, index) =>
    (games[index] ?? []).map(([loss, points, prospects, health, better, weight, made, best], at): Judgement => {
      const { shape } = (landings[at] as Landing).piece;
      const judged = { loss, grade: gradeOf(loss), points, prospects, health, weight, made, best };
      if (!better) return { ...judged, better };
      const [turn, x, y, reason, cause] = better;
      return { ...judged, better: { piece: { shape, turn, x, y }, reason, cause } };
    }),
  );
}
