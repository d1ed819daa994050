import { expect } from 'vitest';
import { bearsOut, parseReplay } from '../replay/replay';
import { formatReplay } from '../replay/replay-text';
import { fileOf, placementsOf, played } from './console.fixture';
import { readNgf } from './read';

export const DATE = '2026-05-17T19:30:00.000Z';
export const GAME = played({}, { pieces: 70, topsOut: true });
export const PLACEMENTS = placementsOf(GAME.recording);

/** As they come back from the disk, which also checks that they are valid and play out. */
export function playersIn(file) {
  const { replays, fault } = readNgf(file, 'mira.ngf.gz', DATE);
  expect(fault).toBeUndefined();
  const players = replays.map((replay) => parseReplay(formatReplay(replay)).replay.players[0]);
  expect(players.filter((player) => !bearsOut(player))).toEqual([]);
  return players;
}

export function read(screens, version) {
  const [player, ...others] = playersIn(fileOf(screens, version));
  expect(others).toEqual([]);
  return player;
}

export function expectSameGame(player, { recording, result: { frame: _, ...totals } }) {
  expect(placementsOf(player.recording)).toEqual(placementsOf(recording));
  expect(player).toMatchObject({ result: totals, imported: { unread: [] } });
}

export const dealt = ({ counts }) => counts.reduce((sum, count) => sum + count);
/** The game with the screens of some pieces changed, or left out for `null`. */
export const spoilt = (first, last, change) =>
  GAME.screens.flatMap((screen) => (dealt(screen) < first || dealt(screen) > last ? screen : (change(screen) ?? [])));
