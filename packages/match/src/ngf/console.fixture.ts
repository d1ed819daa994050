// Games that a console might have shown, and the faults of filming one.
import {
  advance,
  Button,
  cellsOf,
  dropped,
  endingOf,
  fits,
  GameEvent,
  PRESETS,
  pieceOf,
  piecesDealt,
  playBack,
  recordingOf,
  resultOf,
  startPlay,
} from '@longbar/engine';
import { gzipSync } from 'fflate';
import { blockAt, formatRecords, packField } from './record';
import { FULL_ROW, placementOf } from './stack';
import { screensOf } from './write';

export const SETUP = { rules: PRESETS.nes, region: 'ntsc', mode: 'A', level: 18, height: 0, seed: '4A7C21' };

export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

const ones = (bits) => (bits ? 1 + ones(bits & (bits - 1)) : 0);

function worth(stack, piece) {
  const { after, lines } = placementOf(stack, piece);
  let [cost, covered] = [-4.5 * piece.y - 3.4 * lines, 0];
  for (const [y, row] of after.entries()) {
    const walled = (row << 1) | 0x801;
    cost += 3.2 * ones((walled ^ (walled >> 1)) & 0x7ff) + 9.3 * ones(row ^ (after[y + 1] ?? FULL_ROW));
    cost += 7.9 * ones(covered & ~row) + 4 * ones(~row & walled & (walled >> 2) & FULL_ROW);
    covered |= row;
  }
  return -cost;
}

function aimOf({ field, setup: { rules }, phase: { piece } }) {
  const stack = field.map((row) => [...row].reduce((bits, cell, x) => bits | (cell === '.' ? 0 : 1 << x), 0));
  const turns = { O: 1, I: 2, S: 2, Z: 2 }[piece.shape] ?? 4;
  const places = Array.from({ length: 10 * turns }, (_, i) => ({
    ...piece,
    turn: i % turns,
    x: Math.floor(i / turns),
  }));
  const rated = places
    .filter((place) => fits(rules, field, place))
    .map((place) => ({ ...place, worth: worth(stack, dropped(rules, field, place)) }));
  return rated.sort((a, b) => b.worth - a.worth)[0] ?? piece;
}

/** A fair player's game. After `pieces` it stops or, with `topsOut`, lets the pieces pile up. */
export function played(changes = {}, { pieces = 60, gap = 4, reaction = 2, holds, pushes, topsOut } = {}) {
  const play = startPlay({ ...SETUP, ...changes });
  const { game, statistics } = play;
  let [aim, aimedAt] = [];
  while (!endingOf(game) && (topsOut || piecesDealt(statistics) <= pieces)) {
    let buttons = holds ? game.held & (Button.left | Button.right) : 0;
    if (game.phase.kind === 'falling' && piecesDealt(statistics) <= pieces) {
      if (aimedAt !== statistics.spawnFrame) [aim, aimedAt] = [aimOf(game), statistics.spawnFrame];
      const { x, turn } = game.phase.piece;
      const since = game.frame - aimedAt - reaction;
      const isDue = since >= 0 && since % gap === 0;
      const shift = x === aim.x ? 0 : x > aim.x ? Button.left : Button.right;
      const rotation = turn === aim.turn ? 0 : aim.turn === 3 ? Button.counterClockwise : Button.clockwise;
      buttons = (isDue || holds ? shift : 0) | (isDue ? rotation : 0);
      if (pushes && !shift && !rotation && since > 10) buttons = Button.down;
    }
    advance(play, buttons);
  }
  return { recording: recordingOf(play), result: resultOf(game), screens: screensOf(recordingOf(play)) };
}

/** Each piece as it landed, such as `T 1,18 0,19 1,19 2,19`. */
export function placementsOf(recording) {
  const play = startPlay(recording.setup);
  const placements = [];
  let { phase } = play.game;
  for (const events of playBack(play, recording)) {
    const piece = pieceOf({ phase });
    if (events & GameEvent.land)
      placements.push([piece.shape, ...cellsOf(PRESETS.nes, piece).map(({ x, y }) => `${x},${y}`)].join(' '));
    phase = play.game.phase;
  }
  return placements;
}

export const UNKNOWN = { score: null, lines: null, level: null, next: null, counts: Array(7).fill(null) };

function withFlipped(field, cell) {
  return packField((x, y) => (y * 10 + x === cell ? Number(!blockAt(field, x, y)) : blockAt(field, x, y)));
}

/**
 * As a capture card sees the screens: about 30 a second and late by a little, with lagging counters. A share `misread`
 * has a wrong cell, is torn between two moments or has a wrong counter, and a share `gaps` starts a gap of half a second.
 */
export function filmed(screens, seed, { misread = 0.06, gaps = 0.002 } = {}) {
  const random = seeded(seed);
  const below = (count) => Math.floor(random() * count);
  const film = [];
  let [at, taken] = [0, -1];
  for (let ms = 0; at < screens.length - 1; ms += random() < gaps && at < screens.length - 200 ? 500 : 33.3) {
    while (screens[at + 1]?.ms <= ms) at++;
    if (at === taken) continue;
    taken = at;
    const [earlier, now] = [screens[Math.max(0, at - 2)], screens[at]];
    const screen = {
      ...now,
      ms: 5_000_000 + Math.round(ms + 8 * random()),
      score: earlier.score,
      lines: earlier.lines,
    };
    const fault = random() < misread && at < screens.length - 20 ? below(4) : -1;
    const tear = below(20);
    if (fault === 0) screen.field = withFlipped(now.field, below(200));
    if (fault === 1) screen.field = packField((x, y) => blockAt((y < tear ? now : earlier).field, x, y));
    if (fault === 2) Object.assign(screen, { score: below(999_999), lines: below(300), level: below(30) });
    if (fault === 3) Object.assign(screen, UNKNOWN);
    film.push(screen);
  }
  const last = screens.at(-1);
  return [...film, ...[1, 2, 3].map((i) => ({ ...last, ms: film.at(-1).ms + 200 * i }))];
}

export function fileOf(screens, version = 3) {
  return gzipSync(formatRecords(screens, version), { level: 1 });
}
