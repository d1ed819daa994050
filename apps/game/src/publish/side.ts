// Shows one game in a page's markup, whose elements are found by their `data-part`.
import type { Rules, Snapshot } from '@longbar/engine';
import { drawPreview, previewRows } from '../board/draw/block';
import { CELL, type Context2D, contextOf } from '../board/draw/canvas';
import { drawWell, looksTheSame } from '../board/draw/well';
import type { Feed } from '../board/live';

export function partOf<Part extends HTMLElement = HTMLElement>(holder: ParentNode, name: string): Part {
  return holder.querySelector(`[data-part=${name}]`) as Part;
}

/** Leaves the same text alone, since writing it would have the page laid out again on every frame. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Keeps `side`, which holds a `SideFacts` and a `SideWell`, showing the feed's game. */
export function showGame(side: HTMLElement, name: string, rules: Rules, feed: Feed<Snapshot>): void {
  const sized = (part: string, columns: number, rows: number): Context2D =>
    contextOf(Object.assign(partOf<HTMLCanvasElement>(side, part), { width: columns * CELL, height: rows * CELL }));
  const well = sized('well', rules.width, rules.height);
  const previews = { next: sized('next', 4, previewRows(rules)), hold: sized('hold', 4, previewRows(rules)) };
  const label = well.canvas.getAttribute('aria-label') ?? '';
  well.canvas.setAttribute('aria-label', label.split('%').join(name));
  previews.hold.canvas.hidden = !rules.hold;
  side.style.setProperty('--shape', String(rules.width / rules.height));
  partOf(side, 'name').textContent = name;
  const style = { rules, patterns: false, flash: false, calm: matchMedia('(prefers-reduced-motion)').matches };
  let shown: Snapshot | undefined;
  const show = (): void => {
    const now = feed.get();
    if (!shown || !looksTheSame(now, shown)) drawWell(well, now, shown, style);
    for (const which of ['next', 'hold'] as const)
      if (now[which] !== shown?.[which] || now.level !== shown.level)
        drawPreview(previews[which], { ...style, level: now.level }, now[which], CELL);
    for (const figure of ['score', 'lines', 'level'] as const)
      if (now[figure] !== shown?.[figure]) partOf(side, figure).textContent = String(now[figure]);
    if (now.pending !== shown?.pending)
      partOf(side, 'pending').style.height = `${100 * Math.min(1, now.pending / rules.height)}%`;
    shown = now;
  };
  show();
  feed.listen(show);
}
