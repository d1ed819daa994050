/** A normal distribution for each parameter of a search. */
export type Distribution = { mean: number; spread: number }[];

export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** One generation of the cross-entropy method: draws candidates, and moves towards the fifth that score highest. */
export function improve(
  distribution: Distribution,
  population: number,
  random: () => number,
  score: (candidate: number[]) => number,
): Distribution {
  const normal = (): number => Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());
  const best = Array.from({ length: population }, () =>
    distribution.map(({ mean, spread }) => mean + spread * normal()),
  )
    .map((candidate) => ({ candidate, score: score(candidate) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, Math.ceil(population / 5));
  return distribution.map(({ spread }, i) => {
    const values = best.map(({ candidate }) => candidate[i] as number);
    const mean = meanOf(values);
    // Keeping most of the old spread stops a few lucky candidates from ending the search early.
    return { mean, spread: 0.7 * spread + 0.3 * Math.sqrt(meanOf(values.map((value) => (value - mean) ** 2))) };
  });
}
