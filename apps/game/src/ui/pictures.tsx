import { EMPTY, type Field, fieldOf, type Point, type Rules, type Snapshot } from '@longbar/engine';
import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { drawSprite, type Sprite, sizeOf } from '../art/paint';
import { drawField, type Look } from '../board/draw/block';
import { CELL, type Context2D, fill } from '../board/draw/canvas';
import { BLACK, blockStyleOf, WHITE } from '../board/draw/palette';
import { drawTarget } from '../board/draw/well';
import { type Feed, LivePicture, Picture } from '../board/live';
import type { Size } from '../board/scale';
import { useSettings } from './services';

export function Icon({ sprite, scale = 1 }: { sprite: Sprite; scale?: number }): ReactElement {
  return <Picture {...sizeOf(sprite, scale)} draw={(context) => drawSprite(context, sprite, 0, 0, scale)} />;
}

const FIRST_FRAME: Feed<number> = { get: () => 0, listen: () => () => undefined };

interface SceneProps {
  draw(context: Context2D, frame: number): void;
  /** The animation's frame. By default the scene stands still. */
  frame?: Feed<number>;
}

/** A picture that covers its layer, and is drawn for whatever size that has. */
export function Scene({ draw, frame = FIRST_FRAME }: SceneProps): ReactElement {
  const holder = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const element = holder.current as HTMLDivElement;
    const measure = (): void => {
      // A layer's size may be fractional, so one more pixel keeps its edge covered.
      const [width, height] = [element.clientWidth + 1, element.clientHeight + 1];
      setSize((before) => (before?.width === width && before.height === height ? before : { width, height }));
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={holder} className="backdrop">
      {size && <LivePicture {...size} feed={frame} same={Object.is} draw={(context, now) => draw(context, now)} />}
    </div>
  );
}

/** For cells that are too small to have a rim. */
function drawSquares(context: Context2D, { rules, level }: Look, field: Field, cell: number): void {
  for (const [y, row] of field.entries())
    for (const [x, mark] of [...row].entries()) {
      const { colour, hollow } = blockStyleOf(mark, rules.colours, level);
      if (mark !== EMPTY) fill(context, hollow ? WHITE : colour, x * cell, y * cell, cell, cell);
    }
}

interface FieldProps {
  rules: Rules;
  /** `undefined` leaves the field empty. */
  snapshot: Snapshot | undefined;
  /** The picture's greatest height. A standard field is half as wide as it is high. */
  height: number;
  label?: string;
  /** The cells to mark. */
  target?: readonly Point[];
}

/** A field as a game left it, with no curtain over it, in the largest cells that fit. */
export function FieldPicture({ rules, snapshot, height, label, target = [] }: FieldProps): ReactElement {
  const [{ patterns }] = useSettings();
  const cell = Math.max(1, Math.floor(Math.min(CELL, height / rules.height, height / 2 / rules.width)));
  const size = { width: rules.width * cell, height: rules.height * cell };
  const draw = (context: Context2D): void => {
    fill(context, BLACK, 0, 0, size.width, size.height);
    if (!snapshot) return;
    const look = { rules, level: snapshot.level, patterns: patterns && cell === CELL };
    const field = fieldOf(rules, snapshot);
    if (cell >= 4) drawField(context, look, field, cell);
    else drawSquares(context, look, field, cell);
    drawTarget(context, target, cell);
  };
  return <Picture {...size} label={label} draw={draw} />;
}
