export type Way = 'up' | 'down' | 'left' | 'right';

export interface ControlRect {
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** The control uses left and right itself, so only up and down move the focus away from it. */
  turns?: boolean;
}

function middleOf({ top, bottom }: ControlRect): number {
  return (top + bottom) / 2;
}

/** The controls' indexes, in order, grouped into lines of controls that stand side by side. */
function linesOf(boxes: readonly ControlRect[]): number[][] {
  const lines: number[][] = [];
  boxes.forEach((box, index) => {
    const previous = boxes[index - 1];
    const middle = middleOf(box);
    if (
      previous &&
      !previous.turns &&
      !box.turns &&
      middle > previous.top &&
      middle < previous.bottom &&
      box.left > previous.left
    )
      lines.at(-1)?.push(index);
    else lines.push([index]);
  });
  return lines;
}

/** The next control in that direction at the same height or, wrapping around, the furthest in the other. */
function beside(boxes: readonly ControlRect[], from: number, box: ControlRect, sign: number): number {
  const level = boxes
    .map((other, index) => ({ other, index }))
    .filter(({ other }) => other.top <= middleOf(box) && middleOf(box) < other.bottom)
    .sort((a, b) => a.other.left - b.other.left)
    .map(({ index }) => index);
  return level.at((level.indexOf(from) + sign) % level.length) ?? from;
}

/**
 * Where the focus goes from one of a menu's controls, given in reading order. Left and right go to what stands beside
 * it. Up and down go from line to line and wrap, and enter a line at its nearest control. They pass by a grid that stands
 * beside another, but not a column of single controls, which may keep left and right for themselves.
 */
export function neighbour(boxes: readonly ControlRect[], from: number, way: Way): number {
  const box = boxes[from];
  if (!box) return 0;
  const sign = way === 'down' || way === 'right' ? 1 : -1;
  if (way === 'left' || way === 'right') return beside(boxes, from, box, sign);
  const lines = sign > 0 ? linesOf(boxes) : linesOf(boxes).reverse();
  const row = lines.findIndex((line) => line.includes(from));
  const inGrid = (line: number[] = []): boolean => line.length > 1;
  const liesAhead = (index: number): boolean => sign * (middleOf(boxes[index] ?? box) - middleOf(box)) > 1;
  const line = lines.slice(row + 1).find((next) => !inGrid(lines[row]) || !inGrid(next) || next.some(liesAhead));
  const distance = (index: number): number => Math.abs((boxes[index]?.left ?? 0) - box.left);
  return (line ?? lines[0])?.toSorted((a, b) => distance(a) - distance(b))[0] ?? from;
}
