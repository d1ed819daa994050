import { EMPTY, type Field, type Point, PRESETS } from '@longbar/engine';
import { type PointerEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { drawField } from '../board/draw/block';
import { type Context2D, fill } from '../board/draw/canvas';
import { BLACK } from '../board/draw/palette';
import { Picture } from '../board/live';
import { cancelTouchGestures } from '../input/fingers';
import type { Way } from '../ui/focus';
import { STEP } from '../ui/menus';
import styles from './drill-setup.module.css';

const RULES = PRESETS.nes;
const STEPS: Record<Way, Point> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

function isInside({ x, y }: Point): boolean {
  return x >= 0 && x < RULES.width && y >= 0 && y < RULES.height;
}

/** The cells on a straight line, since a quick pointer skips some. */
function cellsBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / steps),
    y: Math.round(from.y + ((to.y - from.y) * step) / steps),
  }));
}

interface Props {
  field: Field;
  level: number;
  /** The side of a cell, in the game's own pixels. */
  cell: number;
  onPaint(cells: Point[], filled: boolean): void;
}

/** A field to draw on. The arrows move a cursor, and carry on through the menu where the field ends. */
export function FieldEditor({ field, level, cell, onPaint }: Props): ReactElement {
  const { t } = useTranslation();
  const button = useRef<HTMLButtonElement>(null);
  const [cursor, setCursor] = useState<Point>({ x: 0, y: RULES.height - 1 });
  /** A drag fills or empties, as its first cell decided. */
  const drag = useRef<{ filled: boolean; last: Point }>(null);
  const isEmpty = ({ x, y }: Point): boolean => field[y]?.[x] === EMPTY;
  useEffect(() => {
    const element = button.current;
    const step = (event: Event): void => {
      const { x, y } = STEPS[(event as CustomEvent<Way>).detail];
      const next = { x: cursor.x + x, y: cursor.y + y };
      if (!isInside(next)) return;
      event.preventDefault();
      setCursor(next);
    };
    element?.addEventListener(STEP, step);
    return () => element?.removeEventListener(STEP, step);
  });
  useEffect(() => cancelTouchGestures(button.current), []);
  const cellAt = ({ currentTarget, clientX, clientY }: PointerEvent): Point => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return {
      x: Math.floor(((clientX - left) / width) * RULES.width),
      y: Math.floor(((clientY - top) / height) * RULES.height),
    };
  };
  const dragTo = (point: Point): void => {
    if (!drag.current) return;
    const { filled, last } = drag.current;
    const changed = cellsBetween(last, point).filter((each) => isInside(each) && isEmpty(each) === filled);
    if (changed.length > 0) onPaint(changed, filled);
    if (isInside(point)) setCursor(point);
    drag.current.last = point;
  };
  const draw = (context: Context2D): void => {
    fill(context, BLACK, 0, 0, context.canvas.width, context.canvas.height);
    for (const [y, row] of field.entries()) {
      for (const [x, mark] of [...row].entries()) {
        if (mark === EMPTY) fill(context, '#181820', x * cell, y * cell, cell - 1, cell - 1);
      }
    }
    drawField(context, { rules: RULES, level, patterns: false }, field, cell);
  };
  return (
    <div className={`panel ${styles.fieldEditor}`}>
      <button
        ref={button}
        type="button"
        aria-label={t('position.field')}
        onPointerDown={(event) => {
          const point = cellAt(event);
          event.currentTarget.setPointerCapture(event.pointerId);
          drag.current = { filled: isEmpty(point), last: point };
          dragTo(point);
        }}
        onPointerMove={(event) => dragTo(cellAt(event))}
        onLostPointerCapture={() => {
          drag.current = null;
        }}
        // A click made by a key or a pad has a `detail` of 0.
        onClick={({ detail }) => detail === 0 && onPaint([cursor], isEmpty(cursor))}
      >
        <Picture width={RULES.width * cell} height={RULES.height * cell} draw={draw} />
        <span style={{ left: cursor.x * cell - 1, top: cursor.y * cell - 1, width: cell + 1, height: cell + 1 }} />
      </button>
    </div>
  );
}
