export type Way = 'up' | 'down' | 'left' | 'right';

export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Indexes of boxes, in order, gathered into runs that stand side by side. */
function linesOf(boxes: readonly Box[]): number[][] {
  const lines: number[][] = [];
  boxes.forEach((box, index) => {
    const previous = boxes[index - 1];
    const middle = (box.top + box.bottom) / 2;
    if (previous && middle > previous.top && middle < previous.bottom && box.left > previous.left)
      lines.at(-1)?.push(index);
    else lines.push([index]);
  });
  return lines;
}

/**
 * Where the focus goes from one of a menu's controls, given in reading order. Up and down visit every line
 * and wrap, so no layout can put a control out of reach. A line is entered at its nearest control.
 */
export function neighbour(boxes: readonly Box[], from: number, way: Way): number {
  const lines = linesOf(boxes);
  const around = <Item>(items: Item[], index: number): Item | undefined =>
    items.at((index + (way === 'down' || way === 'right' ? 1 : -1)) % items.length);
  const row = lines.findIndex((line) => line.includes(from));
  const line = lines[row];
  if (!line) return 0;
  if (way === 'left' || way === 'right') return around(line, line.indexOf(from)) ?? from;
  const distance = (index: number): number => Math.abs((boxes[index]?.left ?? 0) - (boxes[from]?.left ?? 0));
  return around(lines, row)?.toSorted((a, b) => distance(a) - distance(b))[0] ?? from;
}
