import { type Game, GameEvent, type GameEvents, hasBlock } from '@longbar/engine';
import { createSound, type Effect } from '../sound/sound';
import { settings } from '../stored/files';

export const sound = createSound();

/** The most telling first: a frame plays only one. */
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

export function followVolumes(): void {
  const follow = (): void => {
    const { musicVolume, effectsVolume, muted } = settings.value;
    sound.setVolumes({ music: musicVolume, effects: effectsVolume, muted });
  };
  follow();
  settings.subscribe(follow);
}

export function playEvents(events: GameEvents): void {
  const effect = events && EFFECTS.find(([event]) => events & event)?.[1];
  if (effect) sound.play(effect);
}

export function playMusic(playing: boolean): void {
  sound.setTune((playing && settings.value.tune) || null);
  if (!playing) sound.setHurry(false);
}

/** On the console's field, whether row 5 holds a block. */
export function isStackHigh({ field }: Game): boolean {
  return hasBlock(field[Math.floor(field.length / 4)] ?? '');
}
