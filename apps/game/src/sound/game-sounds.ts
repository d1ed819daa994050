import {
  fieldOf,
  type Game,
  GameEvent,
  type GameEvents,
  hasBlock,
  isFull,
  type Rules,
  type Snapshot,
} from '@longbar/engine';
import type { Effect } from './effects';
import type { Sound } from './sound';
import type { TuneNumber } from './tunes';

/** The effects in order of priority, since a frame plays only one. */
const EFFECTS: [GameEvents, Effect][] = [
  [GameEvent.topOut, 'top-out'],
  [GameEvent.timeUp | GameEvent.halt, 'go'],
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

/** The audible events of a game on another machine, inferred from two of its snapshots. */
export function eventsBetween(rules: Rules, before: Snapshot, now: Snapshot): GameEvents {
  if (now.ending) return now.ending === 'topout' && !before.ending ? GameEvent.topOut : 0;
  if (now.level > before.level) return GameEvent.levelUp;
  if (now.hold !== before.hold) return GameEvent.hold;
  if (before.piece && !now.piece) {
    const rows = fieldOf(rules, now).filter(isFull).length;
    return GameEvent.land | (rows > 0 ? GameEvent.fill : 0) | (rows >= 4 ? GameEvent.fillFour : 0);
  }
  if (now.pending < before.pending) return GameEvent.attackRows;
  if (!before.piece || !now.piece || now.field !== before.field) return 0;
  return (
    (now.piece.turn !== before.piece.turn ? GameEvent.rotate : 0) |
    (now.piece.x !== before.piece.x ? GameEvent.shift : 0)
  );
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
