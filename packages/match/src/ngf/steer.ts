// Makes up the buttons that take a piece along its course to exactly its resting place.
import {
  Button,
  type Buttons,
  copyGame,
  type Falling,
  fits,
  type Game,
  GameEvent,
  moved,
  type Piece,
  rotated,
  step,
} from '@longbar/engine';
import { type Course, framesInRow, type Move, SLACK, wayToTurn } from './course';

const SIDEWAYS = Button.left | Button.right;
const EVERY_CHOICE = [0, Button.clockwise, Button.counterClockwise].flatMap((turn) =>
  [0, Button.left, Button.right].map((shift) => turn | shift),
);
/** The frames that the search may try for one piece. */
const MOST_STEPS = 200_000;

/** For a player who uses auto-shift, `nextCharge` is the charge with which the next piece seems to have come. */
export type Grip = { autoShift: false } | { autoShift: true; nextCharge: number };

function buttonFor(way: number): Buttons {
  return way < 0 ? Button.left : Button.right;
}

/** The move that is due next from a column or an orientation. Off the course, it is the one towards the target. */
function nextMove(moves: readonly Move[], from: number, toTarget: number, frame: number): Move | undefined {
  const onCourse = moves.find((move) => move.from === from && move.frame >= frame - SLACK);
  return onCourse ?? (toTarget === 0 ? undefined : { frame, from, way: Math.sign(toTarget) });
}

/** The frames until a held direction shifts, the frame of the shift included. */
function untilRepeat({ timing, charge }: Game): number {
  return Math.max(1, timing.fullCharge - charge);
}

function sideways(game: Game, piece: Piece, { shifts, target }: Course, grip: Grip, frame: number): Buttons {
  const move = nextMove(shifts, piece.x, target.x - piece.x, frame);
  const held = game.held & SIDEWAYS;
  if (!move) return grip.autoShift && game.charge < grip.nextCharge && untilRepeat(game) > 1 ? held : 0;
  const button = buttonFor(move.way);
  const isFree = fits(game.setup.rules, game.field, moved(piece, move.way, 0));
  if (held !== button) return move.frame <= frame && isFree ? button : 0;
  const isOnTime = Math.abs(frame - 1 + untilRepeat(game) - move.frame) <= SLACK;
  return grip.autoShift && (isOnTime || !isFree) ? button : 0;
}

function turning(game: Game, piece: Piece, { turns, target }: Course, frame: number): Buttons {
  const move = nextMove(turns, piece.turn, wayToTurn(piece, target.turn), frame);
  if (!move || move.frame > frame) return 0;
  const way = move.way > 0 ? 'clockwise' : 'counterClockwise';
  const { rules } = game.setup;
  return fits(rules, game.field, rotated(rules, piece, way)) ? Button[way] & ~game.held : 0;
}

/** Whether the piece must be pushed down now, to be in time at its next waypoint. */
function isPushed(game: Game, { piece, fall, soft }: Falling, { waypoints, target }: Course, frame: number): boolean {
  if (game.grace === 0 && framesInRow(game) <= 2) return false;
  const ahead = waypoints.find((waypoint) => waypoint.piece.y > piece.y);
  if (!ahead) return soft > 0 && piece.x === target.x && piece.turn === target.turn;
  const rows = ahead.piece.y - piece.y;
  const unpushed = frame - 1 + Math.max(game.grace + 1, game.gravity - fall) + (rows - 1) * game.gravity;
  return unpushed - ahead.frame > (soft > 0 ? 0 : SLACK) && ahead.frame - frame <= 2 * rows + 1;
}

function alongCourse(game: Game, falling: Falling, course: Course, grip: Grip, frame: number): Buttons {
  const shift = sideways(game, falling.piece, course, grip, frame);
  const push = !shift && isPushed(game, falling, course, frame) ? Button.down : 0;
  return shift | push | turning(game, falling.piece, course, frame);
}

function keyOf({ x, y, turn }: Piece): number {
  return (y * 16 + x) * 4 + turn;
}

/** The places from which a piece could get to the target, given all the time that it needs. */
function placesLeadingTo({ setup: { rules }, field }: Game, target: Piece): Set<number> {
  const keys = new Set([keyOf(target)]);
  const places = [target];
  for (const place of places) {
    const turned = [rotated(rules, place, 'clockwise'), rotated(rules, place, 'counterClockwise')];
    for (const before of [moved(place, 0, -1), moved(place, -1, 0), moved(place, 1, 0), ...turned]) {
      if (before.y < 0 || !fits(rules, field, before) || keys.has(keyOf(before))) continue;
      keys.add(keyOf(before));
      places.push(before);
    }
  }
  return keys;
}

function hasLandedAt(game: Game, { piece }: Falling, target: Piece): boolean {
  return game.phase.kind === 'settling' && keyOf(piece) === keyOf(target);
}

function keepToCourse(start: Game, course: Course, grip: Grip): Buttons[] | null {
  const game = copyGame(start);
  const falling = game.phase as Falling;
  const path: Buttons[] = [];
  while (game.phase === falling) {
    const buttons = alongCourse(game, falling, course, grip, path.length + 1);
    path.push(buttons);
    step(game, buttons);
  }
  return hasLandedAt(game, falling, course.target) ? path : null;
}

/** Depth first, so the piece leaves its course as late and as little as it can. */
function search(start: Game, course: Course, grip: Grip): Buttons[] | null {
  const leading = placesLeadingTo(start, course.target);
  const tried = new Set<number>();
  const path: Buttons[] = [];
  let steps = 0;
  const goOn = (game: Game): boolean => {
    const frame = game.frame - start.frame + 1;
    const wanted = alongCourse(game, game.phase as Falling, course, grip, frame);
    for (const buttons of [wanted, ...EVERY_CHOICE]) {
      if (++steps > MOST_STEPS) return false;
      const after = copyGame(game);
      const falling = after.phase as Falling;
      const hasLanded = step(after, buttons) & GameEvent.land;
      const place = keyOf(falling.piece);
      path.push(buttons);
      if (hasLanded) {
        if (hasLandedAt(after, falling, course.target)) return true;
      } else if (leading.has(place) || !fits(after.setup.rules, after.field, falling.piece)) {
        const state = (frame * 2048 + place) * 32 + buttons;
        if (!tried.has(state) && tried.add(state) && goOn(after)) return true;
      }
      path.pop();
    }
    return false;
  };
  return goOn(start) ? path : null;
}

/** The buttons of each frame until the next piece has landed at the course's target, or `null` if it cannot. */
export function steer(from: Game, course: Course, grip: Grip): Buttons[] | null {
  const [first] = course.shifts;
  const isCharged = first && grip.autoShift && Math.abs(untilRepeat(from) - first.frame) <= SLACK;
  const held = isCharged ? buttonFor(first.way) : 0;
  const game = copyGame(from);
  const entry: Buttons[] = [];
  while (game.phase.kind === 'entry') {
    step(game, held);
    entry.push(held);
  }
  if (game.phase.kind !== 'falling') return null;
  const fall = keepToCourse(game, course, grip) ?? search(game, course, grip);
  return fall && [...entry, ...fall];
}
