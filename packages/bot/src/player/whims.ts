/** Each of the first pieces takes one of its few best placements, which gives 256 variants an opening each. */
const OPENING = { pieces: 4, choices: 4 };
/** A small bias for each CPU, so that two CPUs that reach the same field do not play alike from there. */
const VARIANT_NOISE = 2;

/** A bot's random choices. They come in the same order in every game, so that the bot is deterministic. */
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

  /** In the opening, one digit of the variant picks each piece's placement by rank. Pieces count from 1, ranks from 0. */
  openingRank(piece: number): number | undefined {
    if (this.variant === 0 || piece > OPENING.pieces) return undefined;
    return Math.floor(this.variant / OPENING.choices ** (piece - 1)) % OPENING.choices;
  }

  /** A random error to add to a placement's cost, in the units of `Weights`. `noise` comes from the skill. */
  error(piece: number, noise: number): number {
    if (this.openingRank(piece) !== undefined) return 0;
    return Math.max(noise, this.variant === 0 ? 0 : VARIANT_NOISE) * this.random();
  }
}
