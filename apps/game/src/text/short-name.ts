import { cutName } from '@longbar/match';

/** Cuts a name to so many letters, and keeps the ending by which a room tells equal names apart. */
export function shortName(name: string, letters: number): string {
  const [ending = ''] = / \w{1,2}$/.exec(name) ?? [];
  return cutName(name.slice(0, name.length - ending.length), Math.max(1, letters - ending.length)) + ending;
}
