import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';

/** The size of a cell, and of the well, in the game's default window. */
const CELL = 24;
const [WIDTH, HEIGHT] = [10 * CELL, 20 * CELL];

/** Paints at once on each key, and at no other time: the lowest latency that any game can have in Electron. */
function moveSquare(canvas: HTMLCanvasElement | null): void {
  const context = canvas?.getContext('2d');
  if (!context) return;
  let column = 4;
  const paint = (): void => {
    context.clearRect(0, 0, WIDTH, HEIGHT);
    context.fillStyle = '#0040c0';
    context.fillRect(column * CELL, 4 * CELL, 2 * CELL, 2 * CELL);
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
