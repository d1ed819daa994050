/** Gives a whole number from 0 up to, but not including, `count`. */
export type Random = (count: number) => number;

/** The same seed gives the same numbers, so that "the same seed again" brings the same position. */
export function randomFrom(seed: string): Random {
  let state = Number.parseInt(seed, 16);
  return (count) => {
    state = (Math.imul(state, 1_103_515_245) + 12_345) >>> 0;
    // The low bits of such a generator have short cycles, so the high ones decide.
    return Math.floor((state / 2 ** 32) * count);
  };
}
