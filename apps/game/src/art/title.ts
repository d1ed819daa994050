import type { Context2D } from '../board/draw/canvas';
import { drawCity, drawMoon, drawSky } from './city';
import { BALLOON, drawCraft, drawRocket, LANTERN } from './craft';
import { scatter } from './paint';

/** The long bar lifts off from a city of pieces. The middle is left for the logo and the menu. */
export function drawTitle(context: Context2D): void {
  const { width, height } = context.canvas;
  const upright = height > width;
  const [x, y] = upright ? [width * 0.16, height * 0.66] : [width / 2 - Math.min(160, width * 0.34), height * 0.52];
  drawSky(context);
  drawMoon(context, x - 20, y - 18);
  drawCraft(context, BALLOON, width - 24, height * (upright ? 0.62 : 0.44), 1);
  for (let lantern = 0; lantern < 9; lantern++)
    drawCraft(context, LANTERN, scatter(lantern, 8) * width, height * (0.3 + 0.3 * scatter(lantern, 9)), 1);
  drawCity(context);
  drawRocket(context, x + 8, y + 34, 2, 0);
}
