import { type Game, GameEvent, type GameEvents, hasBlock } from '@longbar/engine';
import type { Effect } from './effects';
import type { Sound } from './sound';
import type { TuneNumber } from './tunes';

/** The most important first: a frame plays only one. */
const EFFECTS: [GameEvents, Effect][] = [
  [GameEvent.topOut, 'top-out'],
  [GameEvent.fillFour, 'four-lines'],
  [GameEvent.fill, 'clear'],
  [GameEvent.levelUp, 'level-up'],
  [GameEvent.attackRows, 'attack'],
  [GameEvent.land, 'land'],
  [GameEvent.hold, 'hold'],
  [GameEvent.rotate, 'rotate'],
  [GameEvent.shift, 'move'],
];

export function playEvents(sound: Sound, events: GameEvents): void {
  const effect = events && EFFECTS.find(([event]) => events & event)?.[1];
  if (effect) sound.play(effect);
}

/** Tune 0 is no music. */
export function playMusic(sound: Sound, tune: TuneNumber | 0): void {
  sound.setTune(tune || null);
  if (!tune) sound.setHurry(false);
}

/** On the console's field, whether row 5 holds a block. */
export function isStackHigh({ field }: Game): boolean {
  return hasBlock(field[Math.floor(field.length / 4)] ?? '');
}
