import { piecesPlaced } from '@longbar/engine';
import { useStore } from '@nanostores/react';
import { type ReactElement, useEffectEvent, useLayoutEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Figure } from '../board/live';
import { LabelledFigure } from '../board/panels';
import briefStyles from '../play/brief.module.css';
import { GameView } from '../play/game-view';
import type { OfferProps } from '../play/offers';
import type { SoloGame } from '../play/solo-game';
import type { SettingsComponent } from '../ui/screen';
import { DrillResult } from './drill-result';
import type { DrillPlan } from './plans';

interface Props extends OfferProps<DrillPlan> {
  onQuit(): void;
  Settings: SettingsComponent;
}

export function DrillScreen({ onQuit, Settings, ...offers }: Props): ReactElement {
  const { game, onPlay } = offers;
  const { drill, script } = game.plan;
  const ended = useStore(game.status) === 'ended';
  const again = (): void => {
    void game.save();
    onPlay(script ? game.sameSeed() : game.again());
  };
  const quit = (): void => {
    void game.save();
    onQuit();
  };
  // A solved tuck leads straight to the next. A tuck that "Show me" played leads to the player's own try.
  const goesOn = ended && drill === 'tucks' && game.passed.get();
  const goOn = useEffectEvent(again);
  useLayoutEffect(() => {
    if (goesOn) goOn();
  }, [goesOn]);
  return (
    <>
      <GameView game={game} brief={<Brief game={game} />} onRestart={again} onQuit={quit} Settings={Settings} />
      {ended && !goesOn && <DrillResult {...offers} onAgain={again} onQuit={quit} />}
    </>
  );
}

function Brief({ game }: { game: SoloGame<DrillPlan> }): ReactElement {
  const { t } = useTranslation();
  const { drill, streak, best } = game.plan;
  return (
    <div className={`panel ${briefStyles.brief}`}>
      <h1 className="label">{t(`drills.${drill}.name`)}</h1>
      <p className={`note ${briefStyles.task}`}>{t(`drills.${drill}.goal`)}</p>
      {drill === 'dig' && (
        <LabelledFigure label={t('stage.pieces')}>
          <Figure feed={game.feed} name="pieces" text={() => String(piecesPlaced(game.play))} />
        </LabelledFigure>
      )}
      {drill === 'tucks' && (
        <LabelledFigure label={t('practice.units.streak')}>
          <Figure feed={game.feed} name="streak" text={() => String(streak)} />
        </LabelledFigure>
      )}
      <LabelledFigure label={t('stage.top')}>
        <Figure feed={game.feed} name="best" text={() => String(streak > (best ?? 0) ? streak : (best ?? '-'))} />
      </LabelledFigure>
    </div>
  );
}
