import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';

/** The size of a cell, and of the well, in the game's default window. */
const CELL = 24;
const [WIDTH, HEIGHT] = [10 * CELL, 20 * CELL];

/** Paints at once on each key, and at no other time: the floor for any game in Electron. */
function moveSquare(canvas: HTMLCanvasElement | null): void {
  const pen = canvas?.getContext('2d');
  if (!pen) return;
  let column = 4;
  const paint = (): void => {
    pen.clearRect(0, 0, WIDTH, HEIGHT);
    pen.fillStyle = '#0040c0';
    pen.fillRect(column * CELL, 4 * CELL, 2 * CELL, 2 * CELL);
  };
  window.addEventListener('keydown', ({ key }) => {
    column += key === 'ArrowLeft' ? -1 : 1;
    paint();
  });
  paint();
}

function Page(): ReactElement {
  return <canvas ref={moveSquare} width={WIDTH} height={HEIGHT} />;
}

createRoot(document.body.appendChild(document.createElement('div'))).render(<Page />);
