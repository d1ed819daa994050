/** Variants part ways with their first pieces, while the field is low, and seldom meet again after that. */
const OPENING = { pieces: 2, noise: 25 };
const VARIANT_NOISE = 0.3;

/** A bot's chance. It comes in the same order in every game, so that the bot is deterministic. */
export class Whims {
  private state: number;

  constructor(private readonly variant: number) {
    this.state = 1 + Math.imul(variant, 0x9e3779b1);
  }

  /** From 0 to 1. */
  random(): number {
    this.state = (Math.imul(this.state, 1_664_525) + 1_013_904_223) | 0;
    return (this.state >>> 0) / 2 ** 32;
  }

  /** An error in the cost of a placement of a game's `piece`, from 1, in the units of `Weights`. `noise` is the skill's own. */
  error(piece: number, noise: number): number {
    const least = this.variant === 0 ? 0 : piece <= OPENING.pieces ? OPENING.noise : VARIANT_NOISE;
    return Math.max(noise, least) * this.random();
  }
}
