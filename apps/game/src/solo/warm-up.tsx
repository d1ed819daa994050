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

/** Games alone by a room's rules, but never on its seed. One that is cut short by a call is kept as far as it got. */
export function WarmUp({ choices, Settings, onBack }: Props): ReactElement {
  const services = useServices();
  const [game, setGame] = useState(() => SoloGame.start(services, { ...choices, seed: null }));
  useEffect(() => () => void game.save(), [game]);
  return <SoloScreen key={game.id} game={game} onPlay={setGame} onQuit={onBack} Settings={Settings} />;
}
