import { CAUSES, COACH_VERSION, gradeOf, type Judgement, type Landing, REASONS, type Reading } from '@longbar/bot';
import { parseJson, type Replay } from '@longbar/match';
import { z } from 'zod';

const betterSchema = z.tuple([z.int().min(0).max(3), z.int(), z.int(), z.enum(REASONS), z.enum(CAUSES).nullable()]);
const rowSchema = z.tuple([z.number().min(0), z.int(), z.int(), z.number(), betterSchema.nullable()]);

export function keyOf({ date, players }: Replay): string {
  const games = players.map(({ recording: { setup }, result }) => [setup.seed, result.frame, result.score]);
  return [COACH_VERSION, date, ...games.flat()].join(' ');
}

export function formatJudgements(games: readonly (readonly Judgement[])[]): string {
  const rowOf = ({ loss, points, prospects, health, better }: Judgement): z.infer<typeof rowSchema> => [
    loss,
    points,
    prospects,
    health,
    better && [better.piece.turn, better.piece.x, better.piece.y, better.reason, better.cause],
  ];
  return JSON.stringify(games.map((judgements) => judgements.map(rowOf)));
}

/** The stored judgements, or `null` unless there is one for each landing. */
export function parseJudgements(text: string, readings: readonly Reading[]): Judgement[][] | null {
  const games = z.array(z.array(rowSchema)).safeParse(parseJson(text)).data;
  if (!games || readings.some(({ landings }, index) => landings.length !== games[index]?.length)) return null;
  return readings.map(({ landings }, index) =>
    (games[index] ?? []).map(([loss, points, prospects, health, better], at): Judgement => {
      const { shape } = (landings[at] as Landing).piece;
      const judged = { loss, grade: gradeOf(loss), points, prospects, health };
      if (!better) return { ...judged, better };
      const [turn, x, y, reason, cause] = better;
      return { ...judged, better: { piece: { shape, turn, x, y }, reason, cause } };
    }),
  );
}
