import {
  advance,
  Button,
  type Buttons,
  cellsOf,
  EMPTY,
  endingOf,
  hasBlock,
  type Piece,
  type Play,
  PRESETS,
  parseButtons,
  piecesPlaced,
  recordingOf,
  type Setup,
  startPlay,
} from '@longbar/engine';
import type { Action } from '../input/bindings';
import type { Medal } from '../storage/practice';
import { covers, type Exercise, isBetweenPieces, type Outcome, practiceSetup } from './exercise';

/** A piece that is left alone lands in about ten seconds, which keeps each lesson under a minute. */
const LEVEL = 3;
/** The seed decides only the preview that is shown after a lesson's last piece. */
const SEED = '10BA12';

const SIDEWAYS = Button.left | Button.right;
const TURNS = Button.clockwise | Button.counterClockwise;

interface Lesson {
  readonly field: readonly string[];
  /** The pieces with which the goal must be met. */
  readonly pieces: string;
  /** Where the first piece belongs, if that is marked. */
  readonly mark?: Piece;
  /** By default, the goal is to cover the mark. */
  readonly goal?: (play: Play) => boolean;
  /** The most presses of left and right that pass. The task names it as `most`. */
  readonly mostMoves?: number;
  /** The controls to show. */
  readonly actions: readonly Action[];
  /** The presses for each piece. A press is a button's letter, and `+` after it holds the button to the wall. */
  readonly solution: readonly string[];
}

function presses({ runs }: Play, buttons: Buttons): number {
  return runs.filter((run, index) => run.buttons & buttons & ~(runs[index - 1]?.buttons ?? 0)).length;
}

function clears(lines: number): (play: Play) => boolean {
  return ({ game }) => game.lines >= lines;
}

/** All three pieces are down, in three rows at the most, with no hole. */
function isFlat(play: Play): boolean {
  const rows = play.game.field.filter(hasBlock);
  const hasHole = rows.some((row, y) => [...row].some((cell, x) => cell !== EMPTY && rows[y + 1]?.[x] === EMPTY));
  return piecesPlaced(play) === 3 && rows.length <= 3 && !hasHole;
}

const MOVING: readonly Action[] = ['left', 'right', 'drop'];
const TURNING: readonly Action[] = [...MOVING, 'rotateLeft', 'rotateRight'];

export const LESSONS = {
  move: {
    field: ['#..######.', '#..######.'],
    pieces: 'O',
    mark: { shape: 'O', turn: 0, x: 2, y: 18 },
    actions: MOVING,
    solution: ['L L L'],
  },
  turn: {
    field: ['#######.#.', '#######.#.', '#######.#.'],
    pieces: 'I',
    mark: { shape: 'I', turn: 1, x: 7, y: 18 },
    actions: TURNING,
    solution: ['A R R'],
  },
  row: { field: ['....####..'], pieces: 'IO', goal: clears(1), actions: MOVING, solution: ['L L L', 'R R R R'] },
  flat: {
    field: ['##......#.', '##......#.'],
    pieces: 'OJJ',
    goal: isFlat,
    actions: TURNING,
    solution: ['L L', 'A A', 'R'],
  },
  next: { field: ['#..#....##'], pieces: 'OI', goal: clears(1), actions: MOVING, solution: ['L L L', 'R'] },
  four: {
    field: ['#######...', '#######...', '#########.', '#########.'],
    pieces: 'OI',
    goal: ({ statistics }) => statistics.fourLines > 0,
    actions: TURNING,
    solution: ['R R R', 'A R R R R'],
  },
  hole: {
    field: ['##..######', '######.###'],
    pieces: 'OI',
    goal: clears(2),
    actions: TURNING,
    solution: ['L L', 'A R'],
  },
  hold: {
    field: ['..######..', '..######..'],
    pieces: 'OO',
    goal: clears(2),
    // Tapping to both walls takes eight presses.
    mostMoves: 5,
    actions: MOVING,
    solution: ['L+', 'R+'],
  },
} satisfies Record<string, Lesson>;
export type LessonName = keyof typeof LESSONS;
export const LESSON_NAMES = Object.keys(LESSONS) as LessonName[];

export interface LessonOutcome extends Outcome {
  readonly medal: Medal | null;
  /** The presses of left and right, if only their number kept the attempt from passing. */
  readonly tooManyMoves?: number;
}

/** The moves and turns that a medal allows beyond the solution's. Any pass earns bronze. */
const SPARE_PRESSES = { gold: 1, silver: 5 };

export function mostPressesFor(name: LessonName, medal: keyof typeof SPARE_PRESSES): number {
  return LESSONS[name].solution.join(' ').split(' ').length + SPARE_PRESSES[medal];
}

export function mostMovesIn(name: LessonName): number | undefined {
  const lesson: Lesson = LESSONS[name];
  return lesson.mostMoves;
}

export function lessonExercise(name: LessonName): Exercise<LessonOutcome> {
  const { field, pieces, mark, goal, mostMoves = Number.POSITIVE_INFINITY, solution }: Lesson = LESSONS[name];
  const target = mark ? cellsOf(PRESETS.nes, mark) : [];
  const setup = practiceSetup({ region: 'ntsc', dasOnly: false }, LEVEL, SEED, { field, pieces });
  return {
    setup,
    target,
    solution: inputsOf(setup, solution),
    outcome(play) {
      if (!isBetweenPieces(play.game)) return null;
      if (goal ? goal(play) : covers(play.game, target)) {
        const moves = presses(play, SIDEWAYS);
        if (moves > mostMoves) return { passed: false, figure: null, medal: null, tooManyMoves: moves };
        const figure = moves + presses(play, TURNS);
        const medal = (['gold', 'silver'] as const).find((each) => figure <= mostPressesFor(name, each));
        return { passed: true, figure, medal: medal ?? 'bronze' };
      }
      const isOver = endingOf(play.game) || piecesPlaced(play) >= pieces.length;
      return isOver ? { passed: false, figure: null, medal: null } : null;
    },
  };
}

/** The pace of "Show me" in frames, slow enough for a beginner to follow. */
const SHOWN = { pause: 20, tap: 4, hold: 45 };

/** Plays a solution through the engine, and gives the buttons of each frame. */
function inputsOf(setup: Setup, solution: Lesson['solution']): string {
  const play = startPlay(setup);
  const hold = (buttons: Buttons, frames: number): void => {
    for (let frame = 0; frame < frames; frame++) advance(play, buttons);
  };
  for (const piece of solution) {
    while (play.game.phase.kind === 'entry') advance(play, 0);
    for (const press of piece.split(' ')) {
      hold(0, SHOWN.pause);
      hold(parseButtons(press.charAt(0)), press.endsWith('+') ? SHOWN.hold : SHOWN.tap);
    }
    while (!isBetweenPieces(play.game)) advance(play, Button.down);
  }
  return recordingOf(play).inputs;
}
