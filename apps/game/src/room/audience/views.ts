/** What `/screen?view=` can fix the screen to. */
const VIEWS = ['match', 'matches', 'bracket', 'table', 'calls'] as const;
export type View = (typeof VIEWS)[number];

export interface ScreenOptions {
  /** `null` for a screen that directs itself. */
  view: View | null;
  /** How many matches are shown at once. */
  matches: 1 | 2 | 4;
  /** A match leaves room for a camera beside each well. */
  cameras: boolean;
}

export function screenOptionsOf(query: URLSearchParams): ScreenOptions {
  const view = VIEWS.find((each) => each === query.get('view')) ?? null;
  const matches = view !== 'matches' ? 1 : query.get('count') === '2' ? 2 : 4;
  return { view, matches, cameras: !['0', 'off', null].includes(query.get('cameras')) };
}
