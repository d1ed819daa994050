/** The first wanted language that is offered, where `de-AT` will take `de`; else English. */
export function chooseLanguage(wanted: readonly string[], offered: readonly string[]): string {
  return wanted.flatMap((tag) => [tag, tag.replace(/[-_].*/, '')]).find((tag) => offered.includes(tag)) ?? 'en';
}
