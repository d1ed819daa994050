/** Park and Miller's generator: numbers between 0 and 1, both excluded, for a seed from 1 to 2^31 - 2. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}
