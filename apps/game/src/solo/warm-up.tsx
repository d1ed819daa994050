import { type ReactElement, useEffect, useState } from 'react';
import { SoloGame } from '../play/solo-game';
import type { GameChoices } from '../storage/settings';
import type { SettingsComponent } from '../ui/screen';
import { useServices } from '../ui/services';
import { SoloScreen } from './solo-screen';

interface Props {
  choices: GameChoices;
  Settings: SettingsComponent;
  onBack(): void;
}

/** Solo games with a room's rules but never its seed. A game that a call to play interrupts is saved so far. */
export function WarmUp({ choices, Settings, onBack }: Props): ReactElement {
  const services = useServices();
  const [game, setGame] = useState(() => SoloGame.start(services, { ...choices, seed: null }));
  useEffect(() => () => void game.save(), [game]);
  return <SoloScreen key={game.id} game={game} onPlay={setGame} onQuit={onBack} Settings={Settings} />;
}
