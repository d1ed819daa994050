import type { Setup, Snapshot } from '@longbar/engine';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Prediction } from '../input/player-input';
import { shortName } from '../text/short-name';
import { previewRows } from './draw/block';
import { fitGrid, GRID_GAP } from './grid-size';
import { type Feed, Figure } from './live';
import { MainFigure } from './panels';
import type { Size } from './scale';
import type { Display } from './stage';
import { PiecePicture, Well } from './well';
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
const PREVIEW_CELL = 4;
/** The height that the lines to go add in the large face. */
const LARGE_GOAL = 6;
/** The width of the widest letter in each font. */
const LETTER = { tiny: 5, arcade: 8 };

interface Props {
  racers: readonly Racer[];
  space: Size;
  scale: number;
  display: Display;
  hidden: boolean;
  /** Shows each racer's next piece, for people who play in the grid and do not only watch it. */
  previews?: boolean;
}

export function placeText(place: number): string {
  return place ? String(place) : '-';
}

/** Equal wells, as large as fit. Each has its racer's place and name, and the figure that the race is ranked by. */
export function WellGrid({ racers, space, scale, display, hidden, previews }: Props): ReactElement | null {
  const { t } = useTranslation();
  const field = racers[0]?.setup.rules;
  if (!field) return null;
  const largeGoal = previews && racers[0]?.setup.mode === 'B';
  const added = (previews ? previewRows(field) * PREVIEW_CELL + 2 : 0) + (largeGoal ? LARGE_GOAL : 0);
  const around = { ...AROUND, height: AROUND.height + added };
  const { columns, cell } = fitGrid(racers.length, field, space, around, scale);
  const width = Math.ceil(field.width * cell);
  const face = width >= 72 ? 'arcade' : 'tiny';
  return (
    <div
      className="well-grid"
      data-face={face}
      style={{ gap: GRID_GAP, width: columns * (width + around.width + GRID_GAP) - GRID_GAP }}
    >
      {racers.map(({ id, name, setup, feed, place, prediction, banner }) => {
        const well = { feed, rules: setup.rules, display, hidden };
        return (
          <section key={id} className="panel tile" style={{ width: width + around.width }} aria-label={name}>
            <bdi className={face === 'arcade' && name.length * LETTER.arcade <= width ? 'label' : 'note'}>
              {shortName(name, Math.floor(width / LETTER.tiny))}
            </bdi>
            <p className={largeGoal ? 'goal' : undefined}>
              <Figure feed={place} name="place" text={placeText} tone={(now) => (now === 1 ? 'first' : '')} />
              {setup.mode === 'A' ? (
                <Figure feed={feed} name="score" text={({ score }) => String(score)} />
              ) : (
                <MainFigure feed={feed} setup={setup} />
              )}
            </p>
            {previews && (
              <div className="previews">
                {(setup.rules.hold ? (['hold', 'next'] as const) : (['next'] as const)).map((which) => (
                  <PiecePicture key={which} {...well} size={PREVIEW_CELL} shapeOf={(snapshot) => snapshot[which]} />
                ))}
              </div>
            )}
            <Well {...well} prediction={prediction} cell={cell} label={t('match.wellOf', { name })}>
              {banner}
            </Well>
          </section>
        );
      })}
    </div>
  );
}
