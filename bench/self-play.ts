import { createGame, EMPTY, linePoints, PLAIN, PRESETS } from '@longbar/engine';
import { Evaluator } from '../packages/bot/src/evaluate/evaluator';
import { Features } from '../packages/bot/src/evaluate/features';
import { HORIZON } from '../packages/bot/src/evaluate/layout';
import { FORMS, type Lookahead, meanAfter, ODDS, placeOn } from '../packages/bot/src/evaluate/lookahead';
import {
  GAME_OVER,
  HIGHEST_STAKE,
  isHopeless,
  LONGEST_WARNING,
  OVER,
  type Situation,
  situationAfter,
  tempoOf,
} from '../packages/bot/src/evaluate/situation';
import { SCORING } from '../packages/bot/src/evaluate/weights';
import { Board, type Form } from '../packages/bot/src/moves/board';
import type { Rhythm } from '../packages/bot/src/moves/hands';
import { type Placement, Reach } from '../packages/bot/src/moves/reach';
import type { Lesson } from './student';

/** The terms of a stretch of play are drawn from these lists, so an entry that is repeated comes more often. */
const TAP_GAPS = [2, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6, 6, 6, 7, 8];
const REACTIONS = [0, 0, 0, 0, 0, 0, 1, 2, 2, 3, 5, 5, 8];
const GRAVITIES = [1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 5];
/** The share of pieces that go anywhere, and the share that go to the best of six places. They teach bad fields. */
const SLIPS = [0, 0, 0, 0.003, 0.01, 0.02, 0.05];
const LAPSES = [0, 0, 0, 0.02, 0.05, 0.15];
/** The shares of stretches that lead into the next speed, and into a halt. */
const CHANGES = { faster: 0.45, halt: 0.12 };
/** The pieces for which a stretch goes on at its last speed. */
const STRETCH = 100;
/** By class of speed: about the most that a game at this speed can have left to score. */
const STAKES = [1, 1, 1, 0.8, 0.6, 0.35, 0.07, 0.12, 0, 0, 0].map((share) => share * HIGHEST_STAKE);

/** The tuned weights play most of a new network's first pieces, which shows it fours, and a share of all later ones. */
const GUIDED = { firstPieces: 1_000_000, share: 0.1 };
/** For so many pieces there are no fours on the right at high speed, or the network would not find the better well. */
const WEANING = 5_000_000;
/** After that, a share of the stretches at high speed keep that well open unless it costs more than the `fine`. */
const KEEPING = { share: 0.5, column: 2, fine: 350 };
/** The wells that the tuned weights keep. From the class of speed `fastFrom`, a wall is too far for one. */
const WELLS = { slow: [9, 9, 9, 9, 9, 9, 9, 0, 2, 7], fast: [2, 2, 2, 3], fastFrom: 6 };
/** Strength 5's own hands on level 29 or just before it, which are hardest to learn. */
const HARDEST = { rhythm: { tapGap: 4, reaction: 0 }, gravities: [1, 1, 1, 2] };
/** So few lines before a change, a piece costs a share of the points, or the last four would be put off for ever. */
const HASTE = { lines: 4, share: 0.012, most: 12 };
/** Past so many stretches that lead elsewhere, the wanted class of speed is taken to be out of reach. */
const MOST_DRAWS = 100_000;
/** The λ of TD(λ). */
const HINDSIGHT = 0.7;

export function dealAfter(shape: number, random: number): number {
  let [next, left] = [0, random];
  for (const odds of (ODDS[shape] ?? []).slice(0, -1)) {
    left -= odds;
    if (left >= 0) next += 1;
  }
  return next;
}

function bestOf(placements: readonly Placement[], worthOf: (placement: Placement) => number): Placement | undefined {
  const worths = placements.map(worthOf);
  return placements[worths.indexOf(Math.max(...worths))];
}

/** For each column: strength 4's judgement with the well there, which it takes from a gap in the lowest row. */
const GUIDES = Array.from({ length: PRESETS.nes.width }, (_, well) => {
  const start = { field: [PLAIN.repeat(well) + EMPTY + PLAIN.repeat(PRESETS.nes.width - 1 - well)] };
  const game = createGame({
    rules: PRESETS.nes,
    region: 'ntsc',
    mode: 'A',
    level: 19,
    height: 0,
    seed: 'A08809',
    start,
  });
  return new Evaluator(game, { reaction: 0, tapGap: 5 }, SCORING);
});

interface Step {
  readonly lesson: Lesson;
  /** What the network said of the position that came next, if the piece went to its best place. */
  readonly foreseen: Pick<Lesson, 'points' | 'risk'> | null;
}

interface Stretch {
  readonly rhythm: Rhythm;
  readonly guide: Evaluator | undefined;
  readonly keptColumn: number | undefined;
  readonly slips: number;
  readonly lapses: number;
  situation: Situation;
  gravity: number;
  piecesLeft: number;
}

/** An endless game with no engine or frames, in short stretches with other hands, speeds and stakes. */
export class SelfPlay {
  private board = new Board(PRESETS.nes);
  private spare = new Board(PRESETS.nes);
  private readonly reach = new Reach(PRESETS.nes.height);
  private readonly features = new Features();
  private stretch: Stretch;
  private shape = 0;

  constructor(
    private readonly random: () => number,
    /** How many pieces the network has learnt from. */
    private readonly age: () => number,
    private readonly hardestShare: number,
    /** The class of speed that every stretch leads into, if there is one. */
    private readonly approach: number | undefined,
  ) {
    this.stretch = this.newStretch();
  }

  /** A lesson is what looking one piece ahead finds, corrected by what the pieces after it showed that to have missed. */
  play(lookahead: Lookahead, pieces: number): Lesson[] {
    const steps = Array.from({ length: pieces }, () => this.playPiece(lookahead));
    for (let index = pieces - 2; index >= 0; index--) {
      const [{ lesson, foreseen }, later] = [steps[index] as Step, (steps[index + 1] as Step).lesson];
      if (!foreseen) continue;
      lesson.points += HINDSIGHT * (later.points - foreseen.points);
      lesson.risk += HINDSIGHT * (later.risk - foreseen.risk);
    }
    return steps.map(({ lesson }) => lesson);
  }

  private playPiece(lookahead: Lookahead): Step {
    const { board, spare, stretch, shape, features } = this;
    const { situation, gravity, rhythm } = stretch;
    const isWeaned = this.age() < WEANING && situation.tempo.speed >= WELLS.fastFrom;
    const placements = this.reach
      .tapped(board, FORMS[shape] ?? [], gravity, rhythm)
      .filter((placement) => !isWeaned || placement.x < 7 || placeOn(spare, board, shape, placement) < 4);
    const value = lookahead.expectedValue(board, situation, shape, placements);
    const risk = meanAfter(shape, lookahead.risks);
    const earned = Math.max(0, value - (1 - risk) * situation.stake);
    const isLast = situation.change !== null && situation.change.lines <= HASTE.lines;
    const points = earned - (isLast ? Math.min(HASTE.most, HASTE.share * earned) : 0);
    // The horizon comes nearer only as far as the game is alive, or dragging out a lost game would seem to save it.
    const kept = situation.change ? 1 : 1 - Math.sqrt(Math.max(0, 1 - risk)) / HORIZON;
    features.read(board, situation.tempo);
    const list: number[] = [];
    for (let i = 0; i < features.length; i++) list.push(features.list[i] as number);
    this.shape = dealAfter(shape, this.random());
    const placement = this.choose(lookahead, shape, placements);
    const lesson = {
      list,
      situation,
      shape,
      points: kept * points,
      risk: isHopeless(situation.tempo) && !situation.change ? 0 : kept * risk,
    };
    if (!placement) {
      this.board = new Board(PRESETS.nes);
      this.stretch = this.newStretch();
      return { lesson, foreseen: null };
    }
    const lines = placeOn(spare, board, shape, placement);
    [this.board, this.spare] = [spare, board];
    this.count(lines);
    if (this.stretch !== stretch || placement !== lookahead.choices[this.shape]) return { lesson, foreseen: null };
    const laterRisk = lookahead.risks[this.shape] as number;
    const laterPoints =
      (lookahead.values[this.shape] as number) - linePoints(lines) - (1 - laterRisk) * situation.stake;
    return { lesson, foreseen: { points: laterPoints, risk: laterRisk } };
  }

  private pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.random() * items.length)] as Item;
  }

  private choose(lookahead: Lookahead, shape: number, placements: readonly Placement[]): Placement | undefined {
    const { board, spare, stretch } = this;
    const luck = this.random();
    if (placements.length > 0 && luck < stretch.slips + stretch.lapses)
      return bestOf(
        Array.from({ length: luck < stretch.slips ? 1 : 6 }, () => this.pick(placements)),
        (placement) => lookahead.valueOf(board, stretch.situation, shape, placement, this.shape),
      );
    const { guide, keptColumn } = stretch;
    if (keptColumn !== undefined)
      return bestOf(placements, (placement) => {
        const { left, width } = (FORMS[shape] as Form[])[placement.turn] as Form;
        const isOver = placement.x + left <= keptColumn && keptColumn < placement.x + left + width;
        const fine = isOver && placeOn(spare, board, shape, placement) < 4 ? KEEPING.fine : 0;
        return lookahead.valueOf(board, stretch.situation, shape, placement, this.shape) - fine;
      });
    if (!guide) return lookahead.choices[this.shape];
    return bestOf(
      placements,
      (placement) => -guide.costOfClear(placeOn(spare, board, shape, placement)) - guide.costOf(spare),
    );
  }

  private count(lines: number): void {
    const { stretch } = this;
    const before = stretch.situation;
    stretch.situation = situationAfter(before, lines);
    if (before.change && !stretch.situation.change) {
      stretch.gravity -= 1;
      stretch.piecesLeft = STRETCH / 3;
    }
    if (!stretch.situation.change) stretch.piecesLeft -= 1;
    if (stretch.piecesLeft <= 0 || stretch.situation.tempo.speed === OVER) this.stretch = this.newStretch();
  }

  private newStretch(): Stretch {
    for (let draw = 0; draw < MOST_DRAWS; draw++) {
      const stretch = this.anyStretch();
      if (this.approach === undefined || stretch.situation.change?.tempo.speed === this.approach) return stretch;
    }
    throw new Error(`No game leads into the class of speed ${this.approach}.`);
  }

  private anyStretch(): Stretch {
    const isHardest = this.random() < this.hardestShare;
    const rhythm = isHardest ? HARDEST.rhythm : { tapGap: this.pick(TAP_GAPS), reaction: this.pick(REACTIONS) };
    const gravity = this.pick(isHardest ? HARDEST.gravities : GRAVITIES);
    const [tempo, luck] = [tempoOf(rhythm, gravity), this.random()];
    const faster = gravity > 1 && luck < CHANGES.faster ? tempoOf(rhythm, gravity - 1) : tempo;
    const next = luck < CHANGES.halt ? GAME_OVER : faster;
    const lines = Math.min(LONGEST_WARNING, 4 + Math.floor(1.3 * LONGEST_WARNING * this.random()));
    const stake = (STAKES[next.speed] as number) * this.random() ** 1.5;
    return {
      rhythm,
      guide:
        this.random() < Math.max(GUIDED.share, 1 - this.age() / GUIDED.firstPieces)
          ? GUIDES[this.pick(tempo.speed < WELLS.fastFrom ? WELLS.slow : WELLS.fast)]
          : undefined,
      keptColumn:
        tempo.speed === WELLS.fastFrom && this.age() >= WEANING && this.random() < KEEPING.share
          ? KEEPING.column
          : undefined,
      slips: this.pick(SLIPS),
      lapses: this.pick(LAPSES),
      situation: { tempo, change: next.speed === tempo.speed ? null : { lines, tempo: next }, stake },
      gravity,
      piecesLeft: STRETCH,
    };
  }
}
