import { type Context2D, fill } from '../board/draw/canvas';
import { LEVEL_COLOURS, WHITE } from '../board/draw/palette';
import { drawCity, drawMoon, drawSky, SHORE } from './city';
import { AIRSHIP, BALLOON, drawCraft, drawRocket, LANTERN } from './craft';
import { cycle, remembered, scatter } from './paint';

export const SCENE_FRAMES = 420;
const BURST_FRAMES = 70;

const drawNight = remembered((context) => {
  drawSky(context);
  drawMoon(context, context.canvas.width * 0.84, context.canvas.height * 0.3);
});
const drawSkyline = remembered(drawCity);

function colourOf(index: number): string {
  return cycle<readonly [string, string]>(LEVEL_COLOURS, index)[0];
}

function drawBursts(context: Context2D, count: number, frame: number): void {
  const { width, height } = context.canvas;
  for (let burst = 0; burst < count; burst++) {
    const time = frame / BURST_FRAMES + burst / count;
    const [place, age] = [burst + count * Math.floor(time), time % 1];
    const [x, y] = [scatter(place, 11) * width, (0.1 + 0.4 * scatter(place, 12)) * height];
    for (let spark = 0; spark < 48; spark++) {
      const angle = ((spark % 16) * Math.PI) / 8;
      const ring = Math.floor(spark / 16);
      const reach = 34 * Math.sqrt(age) * (1 - ring / 4);
      const [left, top] = [x + Math.cos(angle) * reach, y + Math.sin(angle) * reach + 10 * age * age];
      const size = ring === 2 || age > 0.85 ? 1 : 2;
      fill(context, ring === 2 ? WHITE : colourOf(place % 6), Math.round(left), Math.round(top), size, size);
    }
  }
}

/**
 * One frame of an ending. Each tier, from 1 to 5, adds to the one before: lanterns, balloons, an airship, the rocket,
 * and two more rockets under fireworks.
 */
export function drawEnding(context: Context2D, tier: number, frame: number): void {
  const { width, height } = context.canvas;
  const share = frame / SCENE_FRAMES;
  const ground = height - SHORE;
  drawNight(context);
  if (tier >= 5) drawBursts(context, 7, frame);
  if (tier >= 3) drawCraft(context, AIRSHIP, width * (0.05 + 0.4 * share), height * 0.42, tier === 3 ? 3 : 2);
  drawSkyline(context);
  for (let lantern = 0; lantern < 14 + 4 * tier; lantern++) {
    const rise = (0.15 + share) * (0.25 + 0.65 * scatter(lantern, 14)) * ground;
    const sway = 3 * Math.sin(frame / 40 + lantern);
    drawCraft(context, LANTERN, scatter(lantern, 13) * width + sway, ground - 30 - rise, lantern % 4 === 0 ? 2 : 1);
  }
  if (tier >= 2) {
    drawCraft(context, BALLOON, width * 0.12, ground * (0.85 - 0.3 * share), 1);
    drawCraft(context, BALLOON, width * (tier === 2 ? 0.5 : 0.74), ground * (0.95 - 0.35 * share), tier === 2 ? 3 : 2);
  }
  const rockets = tier >= 5 ? [-1, 1, 0] : tier >= 4 ? [0] : [];
  for (const side of rockets) {
    const rise = share ** 2 * ground * (side === 0 ? 0.9 : 1.1);
    drawRocket(context, width * (0.5 + side * 0.16), ground - rise, side === 0 ? 3 : 2, frame);
  }
}

/** Rays and confetti, for whoever has won a series. */
export function drawVictory(context: Context2D): void {
  const { width, height } = context.canvas;
  fill(context, '#a85800', 0, 0, width, height);
  for (let y = 0; y < height; y += 2) {
    const below = height + 20 - y;
    for (let ray = -15; ray < 15; ray += 2) {
      const [from = 0, to = 0] = [ray, ray + 1].map((edge) => Math.round(width / 2 + below * Math.tan(edge / 10)));
      fill(context, '#e09818', from, y, to - from, 2);
    }
  }
  for (let piece = 0; piece < (width * height) / 260; piece++) {
    const [x, y] = [Math.floor(scatter(piece, 15) * width), Math.floor(scatter(piece, 16) * height)];
    fill(context, piece % 4 === 0 ? WHITE : colourOf(piece % 5), x, y, 2 + (piece % 3), 4 - (piece % 3));
  }
}
