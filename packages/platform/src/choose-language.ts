function withoutRegion(tag: string): string {
  return tag.replace(/[-_].*/, '').toLowerCase();
}

/** The first wanted language that is offered, in its own region or else in any; failing that, English. */
export function chooseLanguage(wanted: readonly string[], offered: readonly string[]): string {
  const [best = 'en'] = wanted.flatMap((tag) => [
    ...offered.filter((name) => name.toLowerCase() === tag.toLowerCase()),
    ...offered.filter((name) => withoutRegion(name) === withoutRegion(tag)),
  ]);
  return best;
}
