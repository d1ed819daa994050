import {
  Button,
  copyGame,
  type Falling,
  type Game,
  GameEvent,
  type Piece,
  playBack,
  type Recording,
  startPlay,
} from '@longbar/engine';

const SIDEWAYS = Button.left | Button.right;
const TURNS = Button.clockwise | Button.counterClockwise;

/** A press of a direction or a turn, `after` the frames that the piece had been falling. */
interface Press {
  readonly buttons: number;
  readonly after: number;
  readonly failed: boolean;
}

/** One piece of a recording, from its spawn until it landed. */
export interface Landing {
  /** The game just after the piece spawned. */
  readonly game: Game & { phase: Falling };
  readonly piece: Piece;
  /** The frame on which the piece landed. */
  readonly frame: number;
  /** `null` if the game is judged for other hands than those that pressed the buttons. */
  readonly presses: readonly Press[] | null;
  /** The shifts that came from a direction that was held. */
  readonly autoShifts: number;
}

/** A piece that was still falling when the recording ends is left out. */
export function* landingsOf(recording: Recording): Generator<Landing, void> {
  const play = startPlay(recording.setup);
  const { game } = play;
  let spawned = copyGame(game);
  let before = { phase: game.phase, held: game.held };
  let presses: Press[] = [];
  let autoShifts = 0;
  for (const events of playBack(play, recording)) {
    const { phase, held } = before;
    before = { phase: game.phase, held: game.held };
    if (events & (GameEvent.spawn | GameEvent.hold)) [spawned, presses, autoShifts] = [copyGame(game), [], 0];
    if (phase.kind !== 'falling') continue;
    const buttons = game.held & ~held & (SIDEWAYS | TURNS);
    const failed =
      (buttons & SIDEWAYS && !(events & GameEvent.shift)) || (buttons & TURNS && !(events & GameEvent.rotate));
    if (buttons) presses.push({ buttons, after: game.frame - spawned.frame - 1, failed: Boolean(failed) });
    if (events & GameEvent.shift && !(buttons & SIDEWAYS)) autoShifts += 1;
    if (events & GameEvent.land)
      yield { game: spawned as Landing['game'], piece: phase.piece, frame: game.frame, presses, autoShifts };
  }
}
