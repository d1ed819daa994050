import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Page } from '@playwright/test';
import type { AxeResults } from 'axe-core';
import type { Driver } from './engines/drivers';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export async function accessibilityFaults(page: Page) {
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(AXE);
  const { violations } = await page.evaluate<AxeResults>('axe.run({ preload: false })');
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/**
 * Text that runs out of its box or over other text, pictures that hang out of their panels, panels that overlap or
 * leave the window, and menus that need scrolling. On a touch screen, also any control too small for a finger,
 * and any text too small to read.
 * A page with nothing to measure is a fault too.
 */
export function layoutFaults(
  page: Pick<Page, 'evaluate'> | Pick<Driver, 'evaluate'>,
  options = { mayScroll: false },
): Promise<string[]> {
  return page.evaluate(async ({ mayScroll }) => {
    await document.fonts.ready;
    const faults: string[] = [];
    const within = (inner: DOMRect, outer: DOMRect) => inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
    const inside = (inner: DOMRect, outer: DOMRect) =>
      within(inner, outer) && inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
    const shown = (selector: string) =>
      [...document.querySelectorAll<HTMLElement>(selector)]
        .map((element) => ({ element, box: element.getBoundingClientRect() }))
        .filter(({ box }) => box.width > 0 && box.height > 0);
    // The body is the window without the insets of a notch.
    const safeArea = document.body.getBoundingClientRect();
    for (const { element, box } of shown('.panel, footer, .touch')) {
      const scrolled = mayScroll && element.parentElement?.closest('.body, .dialog');
      if (!(scrolled ? within : inside)(box, safeArea)) faults.push(`out of the window: ${element.className}`);
    }
    for (const { element, box } of shown('.stage .panel canvas')) {
      const panel = element.closest('.panel') as Element;
      if (!inside(box, panel.getBoundingClientRect())) faults.push(`picture out of its panel: ${panel.className}`);
    }
    const parts = shown('.stage .panel:not(.panel .panel), .stage footer, .touch, nav');
    for (const [index, { element, box }] of parts.entries()) {
      for (const {
        element: other,
        box: { left, right, top, bottom },
      } of parts.slice(0, index)) {
        if (Math.min(box.right - left, right - box.left, box.bottom - top, bottom - box.top) > 1)
          faults.push(`overlap: ${other.className} and ${element.className}`);
      }
    }
    for (const { element, box } of shown('.ribbon > .panel'))
      if (shown('.touch').some(({ box: { top } }) => box.bottom > top))
        faults.push(`over the buttons: ${element.textContent}`);
    for (const body of document.querySelectorAll('.body, .dialog')) {
      if (body.scrollHeight > body.clientHeight + 1 && !(mayScroll && getComputedStyle(body).overflowY === 'auto'))
        faults.push(`scrolls by ${body.scrollHeight - body.clientHeight}: ${body.className}`);
    }
    const isTouch = matchMedia('(pointer: coarse)').matches;
    const controls = isTouch ? shown('button, input, [tabindex="0"], [data-turn]') : [];
    for (const [index, { element, box }] of controls.entries()) {
      const name = element.ariaLabel ?? (element.textContent || element.outerHTML);
      if (Math.min(box.width, box.height) < 43.99) faults.push(`target of ${box.width} by ${box.height}: ${name}`);
      const holder = element.closest('.panel');
      if (holder && !within(box, holder.getBoundingClientRect())) faults.push(`target out of its panel: ${name}`);
      // Neighbours may share a border.
      const covers = controls
        .slice(0, index)
        .some(
          ({ element: other, box: { left, right, top, bottom } }) =>
            other.parentElement === element.parentElement &&
            Math.min(box.right - left, right - box.left, box.bottom - top, bottom - box.top) > 3,
        );
      if (covers) faults.push(`target over another: ${name}`);
    }
    const placed: { text: string; box: DOMRect; holder: Element }[] = [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const text = walker.currentNode.textContent?.trim();
      const holder = walker.currentNode.parentElement?.closest(
        '.figure, [data-figure], button, [data-status], .panel, footer',
      );
      if (!text || !holder) continue;
      const parent = walker.currentNode.parentElement ?? holder;
      if (getComputedStyle(parent).fontVariantLigatures !== 'none') faults.push(`letters run together: ${text}`);
      const sheet = holder.closest<HTMLElement>('.layer, .stage');
      const scale = sheet ? sheet.getBoundingClientRect().width / sheet.offsetWidth : 1;
      const size = scale * Number.parseFloat(getComputedStyle(parent).fontSize);
      const range = document.createRange();
      range.selectNode(walker.currentNode);
      const isCut = getComputedStyle(parent).textOverflow === 'ellipsis' && parent.scrollWidth > parent.clientWidth;
      // What an ellipsis stands for is not drawn, though the range still has its box.
      for (const box of isCut ? parent.getClientRects() : range.getClientRects()) {
        if (isTouch && size < (sheet?.matches('.stage') ? 11.9 : 13.9))
          faults.push(`text of ${size.toFixed(1)}: ${text}`);
        const panel = holder.closest('.panel') ?? holder;
        if (![holder, panel].every((outer) => within(box, outer.getBoundingClientRect())))
          faults.push(`too wide: ${text}`);
        const isOverlay = parent.closest('.well, .banner, .to-go');
        for (const well of isOverlay ? [] : panel.querySelectorAll('.stage .well canvas')) {
          const { left, right, top, bottom } = well.getBoundingClientRect();
          // A well has an outline of one of the game's pixels.
          if (
            Math.min(box.right - left, right - box.left) > -0.9 * scale &&
            Math.min(box.bottom - top, bottom - box.top) > box.height / 2
          )
            faults.push(`under a well: ${text}`);
        }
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
    if (!placed.some(({ holder }) => holder.matches('.panel') && getComputedStyle(holder).visibility === 'visible'))
      faults.push('blank: no panel shows any text');
    return faults;
  }, options);
}

/** The system's fonts that the text would fall back on, in each of the game's faces. */
export async function borrowedFonts(page: Page, text: string) {
  await page.evaluate(async (sample) => {
    for (const face of ['text', 'heading', 'arcade', 'tiny']) {
      const paragraph = Object.assign(document.createElement('p'), { className: 'sample', textContent: sample });
      paragraph.style.font = `var(--${face})`;
      document.body.append(paragraph);
      const { fontSize, fontFamily } = getComputedStyle(paragraph);
      await document.fonts.load(`${fontSize} ${fontFamily}`, sample);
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
    fonts.length === 0
      ? `${face}: nothing was drawn`
      : fonts.filter((font) => !font.isCustomFont).map((font) => `${face}: ${font.familyName} ${font.glyphCount}`),
  );
}
