import { type Appraisal, isSound, type Judgement } from '@longbar/bot';
import { cellsOf, type Game, isFull, withPiece } from '@longbar/engine';

/** A placement that the review shows. */
export interface Candidate extends Appraisal {
  /** From 0 for the best. `null` for a placement that was played, and is not among the best. */
  rank: number | null;
  isPlayed: boolean;
  isPoor: boolean;
}

/** The best placements, and then the one that was played unless it is among them. */
export function candidatesOf({ setup: { rules } }: Game, { made, best, grade }: Judgement): Candidate[] {
  // Two turns of one piece can cover the same cells.
  const cellsIn = ({ piece }: Appraisal): string =>
    cellsOf(rules, piece)
      .map(({ x, y }) => y * rules.width + x)
      .sort()
      .join();
  const played = { isPlayed: true, isPoor: !isSound(grade) };
  const ranked = best.map((each, rank) => ({
    ...each,
    rank,
    ...(cellsIn(each) === cellsIn(made) ? played : { isPlayed: false, isPoor: false }),
  }));
  return ranked.some(({ isPlayed }) => isPlayed) ? ranked : [...ranked, { ...made, rank: null, ...played }];
}

/** The rows that a placement fills, and the cells of the next piece on the field as it is before they are cleared. */
export function aftermathOf(
  { setup: { rules }, field }: Game,
  { piece, next }: Appraisal,
): { fullRows: number[]; nextCells: { x: number; y: number }[] } {
  const rows = withPiece(rules, field, piece).map((row, y) => ({ y, isCleared: isFull(row) }));
  const fullRows = rows.flatMap(({ y, isCleared }) => (isCleared ? y : []));
  const staying = rows.filter(({ isCleared }) => !isCleared);
  const nextCells = (next ? cellsOf(rules, next) : []).flatMap(({ x, y }) => {
    const row = staying[y - fullRows.length];
    return row ? { x, y: row.y } : [];
  });
  return { fullRows, nextCells };
}
