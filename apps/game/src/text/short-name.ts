import { cutName } from '@longbar/match';

/** Cuts a name to `letters` letters, and keeps the number that a room adds to a duplicate name. */
export function shortName(name: string, letters: number): string {
  const [ending = ''] = / \w{1,2}$/.exec(name) ?? [];
  return cutName(name.slice(0, name.length - ending.length), Math.max(1, letters - ending.length)) + ending;
}
