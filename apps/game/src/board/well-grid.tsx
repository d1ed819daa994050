import type { Setup, Snapshot } from '@longbar/engine';
import { memo, type ReactElement, type ReactNode, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import type { Prediction } from '../input/player-input';
import { shortName } from '../text/short-name';
import { previewRows } from './draw/block';
import { CELL } from './draw/canvas';
import { fitGrid, GRID_GAP } from './grid-size';
import { HandicapTag } from './handicap-tag';
import { type Feed, Figure } from './live';
import { MainFigure } from './panels';
import type { Size } from './scale';
import type { Display } from './stage';
import { PiecePicture, Well, type WellProps } from './well';
import './race.css';

export interface Racer {
  id: number;
  name: string;
  setup: Setup;
  feed: Feed<Snapshot>;
  /** The racer's place, or 0 while the place is not known. */
  place: Feed<number>;
  /** Only a racer at this machine has a prediction. */
  prediction?: Feed<Prediction | null>;
  banner?: ReactNode;
}

/** What a tile adds to its field: a rim, a line for the name, and a line for the place and the figure. */
const AROUND = { width: 6, height: 26 };
/** The two lines of the level and the lines, beside the next piece. */
const FACTS_HEIGHT = 20;
/** The width that those take in words, and in short. */
const FACTS_WIDTH = { words: 44, short: 24 };
/** The height that the lines to go add in the large face. */
const LARGE_GOAL = 6;
/** The width of the widest letter in each font. */
const LETTER = { tiny: 5, arcade: 8 };
/** Japanese letters and emoji are as wide in the tiny face as in the other. */
const FULL_WIDTH = /[\u2e80-\uffff]/;

interface Props {
  racers: readonly Racer[];
  space: Size;
  scale: number;
  display: Display;
  hidden: boolean;
  /** People may play in the grid, and not only watch it. Their hold shows, and mode B's lines to go are large. */
  isPlayedIn?: boolean;
  /** Leaves out the next piece, the lines and the level, where they would leave the well too small. */
  brief?: boolean;
}

export function placeText(place: number): string {
  return place ? String(place) : '-';
}

/** The next piece, as large as the tile's width allows, beside the lines and the level. */
function TileFacts({ width, withHold, ...well }: WellProps & { width: number; withHold: boolean }): ReactElement {
  const { t } = useTranslation();
  const pieces = withHold ? (['hold', 'next'] as const) : (['next'] as const);
  const largest = Math.min(CELL, Math.floor((FACTS_HEIGHT - 4) / previewRows(well.rules)));
  const sizeBeside = (facts: number): number => Math.floor((width - facts) / (4 * pieces.length));
  const inWords = sizeBeside(FACTS_WIDTH.words) >= largest;
  const size = Math.max(2, Math.min(largest, sizeBeside(FACTS_WIDTH.short)));
  const figure = (name: 'lines' | 'level'): ReactElement => {
    const label = inWords ? t(`stage.${name}`) : t(`stage.short.${name}`);
    return <Figure feed={well.feed} name={`racer-${name}`} text={(now) => `${label} ${now[name]}`} />;
  };
  return (
    <div className="tile-facts" style={{ height: FACTS_HEIGHT }}>
      {pieces.map((which) => (
        <PiecePicture key={which} {...well} size={size} shapeOf={(snapshot) => snapshot[which]} />
      ))}
      <div>
        {figure('lines')}
        {figure('level')}
      </div>
    </div>
  );
}

interface TileProps extends Pick<Props, 'display' | 'hidden' | 'isPlayedIn' | 'brief'> {
  racer: Racer;
  cell: number;
  /** The width of the field. */
  width: number;
}

function faceFor(width: number): keyof typeof LETTER {
  return width >= 72 ? 'arcade' : 'tiny';
}

/** Rivals change in the middle of a game, and those who stay must not be drawn again. */
const Tile = memo(function Tile({ racer, cell, width, display, hidden, isPlayedIn, brief }: TileProps): ReactElement {
  const { t } = useTranslation();
  const { name, setup, feed, place, prediction, banner } = racer;
  const isFirst = useSyncExternalStore(place.listen, () => place.get() === 1);
  const well = { feed, rules: setup.rules, display, hidden };
  return (
    <section className="panel tile" style={{ width: width + AROUND.width }} aria-label={name} data-leads={isFirst}>
      <bdi className={faceFor(width) === 'arcade' && name.length * LETTER.arcade <= width ? 'label' : 'note'}>
        {shortName(name, Math.floor(width / (FULL_WIDTH.test(name) ? LETTER.arcade : LETTER.tiny)))}
      </bdi>
      <p className={isPlayedIn && setup.mode === 'B' ? 'goal' : undefined}>
        <Figure feed={place} name="place" text={placeText} tone={(now) => (now === 1 ? 'first' : '')} />
        {setup.mode === 'A' ? (
          <Figure feed={feed} name="score" text={({ score }) => String(score)} />
        ) : (
          <MainFigure feed={feed} setup={setup} />
        )}
      </p>
      {!brief && <TileFacts {...well} width={width} withHold={Boolean(isPlayedIn) && setup.rules.hold} />}
      <Well {...well} prediction={prediction} cell={cell} label={t('match.wellOf', { name })}>
        <HandicapTag setup={setup} />
        {banner}
      </Well>
    </section>
  );
});

/** Equal wells, as large as fit. Each has its racer's place and name, and the figure that the race is ranked by. */
export function WellGrid({ racers, space, scale, ...tile }: Props): ReactElement | null {
  const field = racers[0]?.setup.rules;
  if (!field) return null;
  const largeGoal = tile.isPlayedIn && racers[0]?.setup.mode === 'B';
  const added = (tile.brief ? 0 : FACTS_HEIGHT) + (largeGoal ? LARGE_GOAL : 0);
  const around = { ...AROUND, height: AROUND.height + added };
  const { columns, cell } = fitGrid(racers.length, field, space, around, scale);
  const width = Math.ceil(field.width * cell);
  return (
    <div
      className="well-grid"
      data-face={faceFor(width)}
      style={{ gap: GRID_GAP, width: columns * (width + around.width + GRID_GAP) - GRID_GAP }}
    >
      {racers.map((racer, slot) => (
        // A new rival takes over a tile, since making its canvases is slow.
        <Tile key={slot} {...tile} {...{ racer, cell, width }} />
      ))}
    </div>
  );
}
