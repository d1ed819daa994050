import type { Replay } from '@longbar/match';

/** Such as "Ann: 611,773 · Bob: 580,020". Each name is isolated, so that one in Hebrew keeps its own score beside it. */
export function headingOf({ players }: Replay, language: string): string {
  return players.map(({ name, result }) => `\u2068${name}\u2069: ${result.score.toLocaleString(language)}`).join(' · ');
}
