import type { ReactElement } from 'react';
import { MEDAL_SPRITES } from '../art/icons';
import type { Sprite } from '../art/paint';
import { MEDALS, type Medal } from '../storage/practice';
import { Icon } from '../ui/pictures';

const UNEARNED = '#404048';

/** A medal or, with `null`, the silhouette of a medal that is still to be earned. */
export function MedalIcon({ medal, scale }: { medal: Medal | null; scale: number }): ReactElement {
  const sprite = MEDAL_SPRITES.at(-1 - MEDALS.indexOf(medal ?? 'bronze')) as Sprite;
  const dark = Object.fromEntries(Object.keys(sprite.colours).map((letter) => [letter, UNEARNED]));
  return <Icon sprite={medal ? sprite : { ...sprite, colours: dark }} scale={scale} />;
}
