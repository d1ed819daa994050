import type { Pace, Play } from '@longbar/engine';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Figure } from './live';
import type { OwnGame } from './panels';
import { leadFigure, piecesFigure, type RaceFigure, targetFigure, targetKind } from './race-figures';

/** A race against a recorded game. */
export interface ShownRace {
  pace: Pace;
  racer: OwnGame;
}

interface FigureProps {
  race: ShownRace;
  name: string;
  figure(pace: Pace, play: Play): RaceFigure;
}

function LiveFigure({ race: { pace, racer }, name, figure }: FigureProps): ReactElement {
  const now = (): RaceFigure => figure(pace, racer.play);
  return <Figure feed={racer.feed} name={name} text={() => now().text} tone={() => now().tone} />;
}

export function RaceLead({ race }: { race: ShownRace }): ReactElement {
  return <LiveFigure race={race} name="lead" figure={leadFigure} />;
}

/** Empty unless the race is over a number of pieces. */
export function PiecesLeft({ race }: { race: ShownRace }): ReactElement {
  return <LiveFigure race={race} name="pieces" figure={piecesFigure} />;
}

/** What stands between the two wells. */
export function RacePanels({ race }: { race: ShownRace }): ReactElement {
  const { t } = useTranslation();
  return (
    <>
      <div className="panel pace target">
        <span className="note">{t(`race.toBeat.${targetKind(race.pace)}`)}</span>
        <LiveFigure race={race} name="target" figure={targetFigure} />
      </div>
      <div className="panel pace">
        <span className="note">{t(`race.lead.${race.pace.final.game.setup.mode}`)}</span>
        <RaceLead race={race} />
      </div>
      {race.pace.pieces !== null && (
        <div className="panel pace target">
          <span className="note">{t('race.piecesLeft')}</span>
          <PiecesLeft race={race} />
        </div>
      )}
    </>
  );
}
