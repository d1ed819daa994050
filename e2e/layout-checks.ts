import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Page } from '@playwright/test';
import type { AxeResults } from 'axe-core';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export async function accessibilityFaults(page: Page) {
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(AXE);
  const { violations } = await page.evaluate<AxeResults>('axe.run({ preload: false })');
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Text that runs out of its box or over other text, panels that leave the window, and menus that need scrolling. */
export function layoutFaults(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    await document.fonts.ready;
    const faults: string[] = [];
    const within = (inner: DOMRect, outer: DOMRect) => inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
    for (const panel of document.querySelectorAll('.panel, footer')) {
      const box = panel.getBoundingClientRect();
      if (!within(box, new DOMRect(0, 0, innerWidth, 0)) || box.top < -1 || box.bottom > innerHeight + 1) {
        faults.push(`out of the window: ${panel.className}`);
      }
    }
    for (const body of document.querySelectorAll('.body, .dialog')) {
      if (body.scrollHeight > body.clientHeight + 1)
        faults.push(`scrolls by ${body.scrollHeight - body.clientHeight}: ${body.className}`);
    }
    const placed: { text: string; box: DOMRect; holder: Element }[] = [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const text = walker.currentNode.textContent?.trim();
      const holder = walker.currentNode.parentElement?.closest('.figure, button, .seat, .panel, footer');
      if (!text || !holder) continue;
      const range = document.createRange();
      range.selectNode(walker.currentNode);
      for (const box of range.getClientRects()) {
        const panel = holder.closest('.panel') ?? holder;
        if (![holder, panel].every((outer) => within(box, outer.getBoundingClientRect())))
          faults.push(`too wide: ${text}`);
        const middle = (box.top + box.bottom) / 2;
        const rival = placed.find(
          (other) =>
            other.holder === panel &&
            Math.abs((other.box.top + other.box.bottom) / 2 - middle) < box.height / 4 &&
            other.box.right > box.left + 1 &&
            box.right > other.box.left + 1,
        );
        if (rival) faults.push(`overlap: ${rival.text} and ${text}`);
        placed.push({ text, box, holder: panel });
      }
    }
    return faults;
  });
}

/** The system's fonts that the text would fall back on, in each of the game's faces. */
export async function borrowedFonts(page: Page, text: string) {
  await page.evaluate(async (sample) => {
    for (const face of ['text', 'heading', 'arcade', 'tiny']) {
      const paragraph = Object.assign(document.createElement('p'), { className: 'sample', textContent: sample });
      paragraph.style.font = `var(--${face})`;
      document.body.append(paragraph);
      await document.fonts.load(getComputedStyle(paragraph).font, sample);
    }
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  }, text);
  const session = await page.context().newCDPSession(page);
  const { root } = await session.send('DOM.getDocument');
  await session.send('CSS.enable');
  const { nodeIds } = await session.send('DOM.querySelectorAll', { nodeId: root.nodeId, selector: '.sample' });
  const used = await Promise.all(nodeIds.map((nodeId) => session.send('CSS.getPlatformFontsForNode', { nodeId })));
  await page.evaluate(() => {
    for (const sample of document.querySelectorAll('.sample')) sample.remove();
  });
  return used.flatMap(({ fonts }, face) =>
    fonts.filter((font) => !font.isCustomFont).map((font) => `${face}: ${font.familyName} ${font.glyphCount}`),
  );
}
