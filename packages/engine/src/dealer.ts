import { SHAPES, type Shape } from './pieces';
import type { Start } from './rules';
import { nextRandom, startingValue } from './seed';

interface SeededDealer {
  readonly kind: 'seeded';
  readonly steps: number;
  value: number;
  counter: number;
  lastId: number;
  /** The letters of the listed pieces that will be dealt before the seed's own. */
  first: string;
  readonly keepEveryI: number;
  /** Counts the I pieces that the seed rolls, dealt or skipped, for `keepEveryI`. */
  seenI: number;
}

export type Dealer = SeededDealer | { readonly kind: 'listed'; readonly shapes: readonly Shape[]; dealt: number };

/** The cartridge's numbers for the spawn orientations of `SHAPES`, on which its reroll does arithmetic. */
const SHAPE_IDS = [2, 7, 8, 10, 11, 14, 18];

/** A listed dealer was asked for more pieces than it has. */
export class OutOfPieces extends RangeError {}

export function seededDealer(seed: string, start?: Start): Dealer {
  return {
    kind: 'seeded',
    steps: (Number.parseInt(seed.charAt(4), 16) || 16) + 3,
    value: startingValue(seed),
    counter: Number.parseInt(seed.slice(4), 16),
    lastId: 0,
    first: start?.pieces ?? '',
    keepEveryI: start?.keepEveryI ?? 1,
    seenI: 0,
  };
}

export function listedDealer(shapes: readonly Shape[]): Dealer {
  return { kind: 'listed', shapes, dealt: 0 };
}

export function deal(dealer: Dealer): Shape {
  if (dealer.kind === 'listed') {
    const shape = dealer.shapes[dealer.dealt++];
    if (!shape)
      throw new OutOfPieces(`the game needs more than the ${dealer.shapes.length} given, counting the next piece`);
    return shape;
  }
  if (dealer.first !== '') {
    const shape = dealer.first.charAt(0) as Shape;
    dealer.first = dealer.first.slice(1);
    return shape;
  }
  for (;;) {
    const shape = roll(dealer);
    if (shape !== 'I' || (dealer.keepEveryI > 0 && ++dealer.seenI % dealer.keepEveryI === 0)) return shape;
  }
}

/** The chance of each of `SHAPES` after `last`, for someone who does not know the seed. Keep in step with `roll`. */
export function dealOdds(last: Shape): number[] {
  const lastId = SHAPE_IDS[SHAPES.indexOf(last)] as number;
  const rerolls = Array.from({ length: 8 }, (_, value) => (value + lastId) % 7);
  return SHAPES.map((shape, index) => {
    const rerolled = rerolls.filter((each) => each === index).length / 8;
    return (shape === last ? 0 : 1 / 8) + (2 / 8) * rerolled;
  });
}

function roll(dealer: SeededDealer): Shape {
  for (let i = 0; i < dealer.steps; i++) dealer.value = nextRandom(dealer.value);
  dealer.counter = (dealer.counter + 1) % 256;
  let index = ((dealer.value >> 8) + dealer.counter) % 8;
  if (index === 7 || SHAPE_IDS[index] === dealer.lastId) {
    dealer.value = nextRandom(dealer.value);
    index = (((dealer.value >> 8) % 8) + dealer.lastId) % 7;
  }
  dealer.lastId = SHAPE_IDS[index] as number;
  return SHAPES[index] as Shape;
}
