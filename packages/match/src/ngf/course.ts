// A piece's way through the well in the engine's frames, as near as the pictures tell it.
import { type Game, type Piece, ROTATIONS, spawned } from '@longbar/engine';
import type { Sighting } from './falls';

/** In frames: how far a picture's time may be off. */
export const SLACK = 3;
/** In frames: a piece that is later than this was paused, and its picture not just delayed. */
const PAUSE = 15;

/** A shift from one column to the next, or a turn from one orientation to the next. */
export interface Move {
  /** Counted from the spawn. */
  readonly frame: number;
  readonly from: number;
  readonly way: number;
}

interface Waypoint {
  readonly frame: number;
  readonly piece: Piece;
}

export interface Course {
  readonly target: Piece;
  readonly shifts: readonly Move[];
  readonly turns: readonly Move[];
  readonly waypoints: readonly Waypoint[];
}

export function framesInRow({ doubled, gravity }: Game): number {
  return doubled ? 0.5 : gravity;
}

/** 1 for clockwise, and -1 if one turn the other way will do. */
export function wayToTurn({ shape, turn }: Piece, to: number): number {
  const count = ROTATIONS.nes.orientations[shape].length;
  const clockwise = (to - turn + count) % count;
  return clockwise === 3 ? -1 : clockwise;
}

/** A piece's row bounds its time, which takes out the jitter of the pictures and any pause. */
function waypointsOf(game: Game, sightings: readonly Sighting[]): Waypoint[] {
  const gravity = framesInRow(game);
  let frame = (sightings[0]?.piece.y ?? 0) * gravity;
  return sightings.map(({ ms, piece }, index) => {
    frame += ((ms - (sightings[index - 1]?.ms ?? ms)) * game.timing.framesPerSecond) / 1000;
    const unpushed = piece.y * gravity;
    const latest = unpushed + Math.max(0, gravity - 1) + game.grace;
    if (frame > latest + PAUSE) frame = latest;
    // Pushing down is no faster than two frames a row.
    return { frame: Math.min(latest, gravity <= 2 ? Math.max(frame, unpushed) : frame), piece };
  });
}

/** `gap` is the frames between the moves that no picture showed. */
export function courseOf(game: Game, sightings: readonly Sighting[], target: Piece, gap: number): Course {
  const start = { frame: 0, piece: spawned(game.setup.rules, target.shape) };
  const waypoints = waypointsOf(game, sightings);
  const last = waypoints.at(-1) ?? start;
  const unseen = Math.max(Math.abs(target.x - last.piece.x), Math.abs(wayToTurn(last.piece, target.turn)));
  const timeLeft = (target.y - last.piece.y) * framesInRow(game);
  const end = { frame: last.frame + Math.min(unseen * gap, timeLeft), piece: target };
  const count = ROTATIONS.nes.orientations[target.shape].length;
  const shifts: Move[] = [];
  const turns: Move[] = [];
  let before: Waypoint = start;
  for (const after of [...waypoints, end]) {
    const spread = (moves: Move[], steps: number, fromAt: (moved: number) => number): void => {
      const way = Math.sign(steps);
      for (let step = 0; step < Math.abs(steps); step++) {
        const frame = before.frame + ((after.frame - before.frame) * (step + 1)) / Math.abs(steps);
        moves.push({ frame: Math.max(1, Math.round(frame)), from: fromAt(step * way), way });
      }
    };
    spread(shifts, after.piece.x - before.piece.x, (moved) => before.piece.x + moved);
    spread(turns, wayToTurn(before.piece, after.piece.turn), (moved) => (before.piece.turn + moved) % count);
    before = after;
  }
  return { target, shifts, turns, waypoints };
}
