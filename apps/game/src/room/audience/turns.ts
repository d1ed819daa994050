import { useEffect, useState } from 'react';

/** Counts up every so many milliseconds, for what is shown in turns. */
export function useTurn(milliseconds: number): number {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((before) => before + 1), milliseconds);
    return () => clearInterval(timer);
  }, [milliseconds]);
  return turn;
}

/** So many rows of a list. The first `fixed` are on every page, and the last page is as full as the others. */
export function pageOf<Row>(all: readonly Row[], rows: number, turn: number, fixed = 0): Row[] {
  if (all.length <= rows) return [...all];
  const turning = rows - fixed;
  const page = turn % Math.ceil((all.length - fixed) / turning);
  const start = Math.min(fixed + page * turning, all.length - turning);
  return [...all.slice(0, fixed), ...all.slice(start, start + turning)];
}
