import type { Point, Rules, Shape, Snapshot } from '@longbar/engine';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Prediction } from '../input/player-input';
import { drawPreview, previewRows } from './draw/block';
import { CELL, fill } from './draw/canvas';
import { drawWell, looksTheSame } from './draw/well';
import { type Feed, LivePicture } from './live';
import { withPrediction } from './prediction';
import type { Display } from './stage';
import './stage.css';

export interface WellProps {
  feed: Feed<Snapshot>;
  rules: Rules;
  display: Display;
  /** Hides the field, so that nobody can study it during a pause. */
  hidden?: boolean;
  /** The cells to mark as the falling piece's target. */
  target?: readonly Point[];
  /** Keeps the target marked after the piece has landed. */
  missed?: boolean;
}

export function Well({
  feed,
  prediction,
  rules,
  display,
  hidden,
  target,
  missed,
  label,
  cell = CELL,
  children,
}: WellProps & {
  prediction?: Feed<Prediction | null>;
  label: string;
  /** The side of a cell as it is shown, in the game's own pixels. */
  cell?: number;
  children?: ReactNode;
}): ReactElement {
  const [width, height] = [rules.width * CELL, rules.height * CELL];
  const shrunk = cell !== CELL;
  const style = {
    '--shrink': cell / CELL,
    width: Math.ceil(rules.width * cell),
    height: Math.ceil(rules.height * cell),
  };
  return (
    <div className={shrunk ? 'panel well shrunk' : 'panel well'} style={shrunk ? style : undefined}>
      <LivePicture
        feed={prediction ? withPrediction(feed, prediction) : feed}
        width={width}
        height={height}
        label={label}
        same={looksTheSame}
        draw={(context, snapshot, before) =>
          hidden
            ? context.clearRect(0, 0, width, height)
            : drawWell(context, snapshot, before, { ...display, rules, target, missed })
        }
      />
      {children}
    </div>
  );
}

/** Words across a well. */
export function Banner({
  tone,
  children,
}: {
  tone: 'count' | 'resuming' | 'good' | 'warning' | 'bad';
  children: ReactNode;
}): ReactElement {
  return (
    <p className="banner" data-tone={tone} role="status">
      {children}
    </p>
  );
}

/** The attack rows that are waiting, as a red bar in the well's rim. */
export function PendingRows({ feed, rules }: WellProps): ReactElement {
  const height = rules.height * CELL;
  return (
    <LivePicture
      className="pending"
      feed={feed}
      width={4}
      height={height}
      same={(a, b) => a.pending === b.pending}
      draw={(context, { pending }) => {
        context.clearRect(0, 0, 4, height);
        for (let row = 1; row <= Math.min(pending, rules.height); row++)
          fill(context, '#f83800', 0, height - row * CELL, 4, CELL - 1);
      }}
    />
  );
}

interface PiecePictureProps extends WellProps {
  shapeOf(snapshot: Snapshot): Shape | null;
  size?: number;
  rows?: number;
}

export function PiecePicture({
  feed,
  rules,
  display: { patterns },
  hidden,
  shapeOf,
  size = CELL,
  rows = previewRows(rules),
}: PiecePictureProps): ReactElement {
  return (
    <LivePicture
      feed={feed}
      width={4 * size}
      height={rows * size}
      same={(a, b) => shapeOf(a) === shapeOf(b) && a.level === b.level}
      draw={(context, snapshot) =>
        drawPreview(context, { rules, level: snapshot.level, patterns }, hidden ? null : shapeOf(snapshot), size)
      }
    />
  );
}

/** The next piece, and the held one where the rules have a hold. */
export function Previews({ compact, ...props }: WellProps & { compact?: boolean }): ReactElement {
  const { t } = useTranslation();
  const size = compact && previewRows(props.rules) > 2 ? 4 : compact && props.rules.hold ? 6 : CELL;
  return (
    <div className="previews">
      {(props.rules.hold ? (['next', 'hold'] as const) : (['next'] as const)).map((which) => (
        <div key={which} className="preview">
          <span className="label">{t(`stage.${which}`)}</span>
          <PiecePicture {...props} size={size} shapeOf={(snapshot) => snapshot[which]} />
        </div>
      ))}
    </div>
  );
}
