import { useStore } from '@nanostores/react';
import { type ReactElement, useState } from 'react';
import { GameView } from '../play/game-view';
import type { OfferProps } from '../play/offers';
import type { Plan } from '../play/plan';
import type { SettingsComponent } from '../ui/screen';
import { EndingScene } from './ending';
import { endingTier } from './ending-tier';
import { GameSummary } from './summary';

interface Props extends OfferProps<Plan> {
  onQuit(): void;
  Settings: SettingsComponent;
}

export function SoloScreen({ onQuit, Settings, ...offers }: Props): ReactElement {
  const { game, onPlay } = offers;
  const status = useStore(game.status);
  // A player who comes back from the replay has already seen the ending scene.
  const [sceneSeen, setSceneSeen] = useState(status === 'ended');
  const tier = game.plan.kind === 'solo' ? endingTier(game.plan.setup, game.feed.get()) : 0;
  const again = (): void => {
    void game.save();
    onPlay(game.again());
  };
  const quit = (): void => {
    void game.save();
    onQuit();
  };
  return (
    <>
      <GameView game={game} onRestart={again} onQuit={quit} Settings={Settings} />
      {status === 'ended' &&
        (tier > 0 && !sceneSeen ? (
          <EndingScene game={game} tier={tier} onDone={() => setSceneSeen(true)} />
        ) : (
          <GameSummary {...offers} onAgain={again} onQuit={quit} />
        ))}
    </>
  );
}
