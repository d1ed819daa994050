import { isLegal, tapIn, withTap } from './burst';
import { Button, type Buttons } from './buttons';
import { dropped, fits } from './field';
import { type Falling, type Game, GameEvent, type GameEvents } from './game';
import { land, spawn, takeNext } from './landing';
import { moved, type Piece, rotated } from './pieces';

const SIDEWAYS = Button.left | Button.right;
/** Under DAS only: the held frames that an illegal tap waits, and the shifts that are then run to make up for them. */
const ILLEGAL_TAP_WAIT = 3;

/** One frame with a piece under control, in the cartridge's order: shift, rotate, drop. */
export function stepFalling(game: Game, falling: Falling, held: Buttons, pressed: Buttons): GameEvents {
  const { rules } = game.setup;
  if (pressed & Button.hold && rules.hold && !falling.swapped) return swapWithHeld(game, falling);
  falling.fall += 1;
  const shifted = rules.dasOnly ? limitedShift(game, falling, held, pressed) : shift(game, falling, held, pressed);
  const events = shifted | rotate(game, falling, pressed);
  if (pressed & Button.hardDrop && rules.hardDrop) return events | hardDrop(game, falling);
  return events | (game.doubled ? doubleDrop(game, falling, held, pressed) : drop(game, falling, held, pressed));
}

function tryMove(game: Game, falling: Falling, piece: Piece): boolean {
  if (!fits(game.setup.rules, game.field, piece)) return false;
  falling.piece = piece;
  return true;
}

function shift(game: Game, falling: Falling, held: Buttons, pressed: Buttons): GameEvents {
  if (!(held & SIDEWAYS) || held & Button.down) return 0;
  if (pressed & SIDEWAYS) {
    game.charge = 0;
  } else {
    game.charge += 1;
    if (game.charge < game.timing.fullCharge) return 0;
    game.charge = game.timing.chargeAfterRepeat;
  }
  if (tryMove(game, falling, moved(falling.piece, held & Button.right ? 1 : -1, 0))) return GameEvent.shift;
  // A blocked shift fills the charge, so a piece held against the stack slides into the first gap.
  game.charge = game.timing.fullCharge;
  return 0;
}

function limitedShift(game: Game, falling: Falling, held: Buttons, pressed: Buttons): GameEvents {
  const tap = tapIn(pressed);
  if (tap) {
    game.burst = withTap(game.burst, tap, game.frame);
    game.wait = isLegal(game.timing, game.burst) ? 0 : ILLEGAL_TAP_WAIT;
  }
  if (game.wait === 0) return shift(game, falling, held, pressed);
  if (!(held & SIDEWAYS) || --game.wait > 0) return 0;
  let events = 0;
  for (let run = 0; run < ILLEGAL_TAP_WAIT; run++) events |= shift(game, falling, held, pressed);
  return events;
}

function rotate(game: Game, falling: Falling, pressed: Buttons): GameEvents {
  if (!(pressed & (Button.clockwise | Button.counterClockwise))) return 0;
  const way = pressed & Button.clockwise ? 'clockwise' : 'counterClockwise';
  return tryMove(game, falling, rotated(game.setup.rules, falling.piece, way)) ? GameEvent.rotate : 0;
}

function drop(game: Game, falling: Falling, held: Buttons, pressed: Buttons): GameEvents {
  if (game.grace > 0 && !(pressed & Button.down)) {
    game.grace -= 1;
    return 0;
  }
  game.grace = 0;
  if (!pushDown(falling, held, pressed) && falling.fall < game.gravity) return 0;
  falling.fall = 0;
  return tryMove(game, falling, moved(falling.piece, 0, 1)) ? 0 : land(game, falling);
}

/** A frame at double speed: two one-row drops, and a third if Down is due. All three count for Down's points. */
function doubleDrop(game: Game, falling: Falling, held: Buttons, pressed: Buttons): GameEvents {
  let blocked = false;
  for (let run = 0; run < 3; run++) {
    const due = pushDown(falling, held, pressed) || run < 2;
    if (due && !tryMove(game, falling, moved(falling.piece, 0, 1))) blocked = true;
  }
  falling.fall = 0;
  return blocked ? land(game, falling) : 0;
}

/** Whether the Down button makes a drop due. Down must be pressed afresh for each piece. */
function pushDown(falling: Falling, held: Buttons, pressed: Buttons): boolean {
  if (falling.soft === 0) {
    if (pressed & Button.down && !(held & SIDEWAYS)) falling.soft = 1;
  } else if (!(held & Button.down) || held & SIDEWAYS) {
    falling.soft = 0;
    falling.pushed = 0;
  } else if (++falling.soft === 3) {
    falling.soft = 1;
    falling.pushed += 1;
    return true;
  }
  return false;
}

/** Scores as if the piece had been pushed all the way, the last, blocked push included. */
function hardDrop(game: Game, falling: Falling): GameEvents {
  const resting = dropped(game.setup.rules, game.field, falling.piece);
  falling.pushed += resting.y - falling.piece.y + 1;
  falling.piece = resting;
  game.grace = 0;
  return land(game, falling);
}

function swapWithHeld(game: Game, falling: Falling): GameEvents {
  const { hold } = game;
  game.hold = falling.piece.shape;
  return GameEvent.hold | (hold ? 0 : GameEvent.spawn) | spawn(game, hold ?? takeNext(game), true);
}
