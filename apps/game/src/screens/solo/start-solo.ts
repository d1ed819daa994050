import { seedAt, startPlay } from '@longbar/engine';
import { SoloGame } from '../../play/solo-game';
import { route } from '../../route';
import type { GameChoices } from '../../stored/settings';

export function startSolo(choices: GameChoices): void {
  const setup = {
    ...choices,
    height: choices.mode === 'B' ? choices.height : 0,
    seed: choices.seed ?? seedAt(Math.random()),
  };
  route.set({ screen: 'game', game: new SoloGame(startPlay(setup), null) });
}
