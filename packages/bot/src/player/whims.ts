/** Each of the first pieces takes one of its few best placements, which gives 256 variants an opening each. */
const OPENING = { pieces: 4, choices: 4 };
/** It parts two variants again whose openings happen to leave the same field. */
const VARIANT_NOISE = 2;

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

  /** The rank, from 0, of the placement that a game's `piece`, from 1, must take: a digit of the variant. */
  openingRank(piece: number): number | undefined {
    if (this.variant === 0 || piece > OPENING.pieces) return undefined;
    return Math.floor(this.variant / OPENING.choices ** (piece - 1)) % OPENING.choices;
  }

  /** An error in the cost of a placement of a game's `piece`, from 1, in the units of `Weights`. `noise` is the skill's own. */
  error(piece: number, noise: number): number {
    if (this.openingRank(piece) !== undefined) return 0;
    return Math.max(noise, this.variant === 0 ? 0 : VARIANT_NOISE) * this.random();
  }
}
