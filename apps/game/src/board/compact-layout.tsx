import type { Rules } from '@longbar/engine';
import type { ReactElement, ReactNode } from 'react';
import type { Prediction } from '../input/player-input';
import { LAYOUT } from './layout';
import type { Feed } from './live';
import type { Size } from './scale';
import type { StageRoom } from './stage';
import { Well, type WellProps } from './well';
import { fitCell, wellSize } from './well-size';
import './compact.css';

const BESIDE_WELL = LAYOUT.compactColumn + LAYOUT.compactGap;

export function compactSize(rules: Rules, columns = 1): Size {
  const well = wellSize(rules, LAYOUT.compactRim);
  return { width: well.width + columns * BESIDE_WELL, height: Math.max(LAYOUT.compactHeight, well.height) };
}

interface Props extends WellProps {
  room: StageRoom;
  prediction?: Feed<Prediction | null>;
  label: string;
  banner: ReactNode;
  /** A second column, on the other side of the well. */
  before?: ReactNode;
  /** The column's panels. */
  children: ReactNode;
}

/** For phones and narrow windows: the player's own well as large as fits, and all else in a column beside it. */
export function CompactLayout({ room, banner, before, children, ...well }: Props): ReactElement {
  const { compactRim } = LAYOUT;
  const space = { width: room.width - (before ? 2 : 1) * BESIDE_WELL - compactRim, height: room.height - compactRim };
  return (
    <div className="compact">
      {before && <div className="column">{before}</div>}
      <Well {...well} cell={fitCell(well.rules, space, room.scale)}>
        {banner}
      </Well>
      <div className="column">{children}</div>
    </div>
  );
}
