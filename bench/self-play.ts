import { PRESETS } from '@longbar/engine';
import { Features } from '../packages/bot/src/evaluate/features';
import { FORMS, type Lookahead, ODDS, placeOn } from '../packages/bot/src/evaluate/lookahead';
import { FASTEST, LONGEST_WARNING, type Situation, situationAfter } from '../packages/bot/src/evaluate/situation';
import { Board } from '../packages/bot/src/moves/board';
import { tapping } from '../packages/bot/src/moves/hands';
import { Reach } from '../packages/bot/src/moves/reach';

/** For each class of speed: frames between taps, and frames a row. */
const PACES = [
  [4, 3],
  [4, 2],
  [6, 2],
  [4, 1],
].map(([gap = 0, gravity = 0]) => ({ hands: tapping(gap), fall: { firstFall: gravity, gravity } }));

/** What one position teaches: the cost that looking one piece ahead finds for it. */
export interface Lesson {
  list: Features['list'];
  length: number;
  speed: number;
  shape: number;
  cost: number;
}

export interface Tally {
  lines: number;
  fourLines: number;
  topOuts: number;
}

function dealAfter(shape: number, random: number): number {
  let [next, left] = [0, random];
  for (const odds of (ODDS[shape] ?? []).slice(0, -1)) {
    left -= odds;
    if (left >= 0) next += 1;
  }
  return next;
}

/** An endless game with no engine or frames, in one class of speed or repeatedly from that class into the fastest. */
export class SelfPlay {
  private board = new Board(PRESETS.nes);
  private spare = new Board(PRESETS.nes);
  private readonly reach = new Reach(PRESETS.nes.height);
  private readonly features = new Features();
  private situation: Situation;
  private shape = 0;
  private linesInSituation = 0;
  readonly tally: Tally = { lines: 0, fourLines: 0, topOuts: 0 };

  constructor(
    private readonly lookahead: Lookahead,
    private readonly random: () => number,
    /** `slips` is the share of pieces that are placed at random, so that the network also learns bad fields. */
    readonly terms: { speed: number; speedsUp: boolean; slips: number },
  ) {
    this.situation = { speed: terms.speed, warning: 0 };
  }

  playPiece(): Lesson {
    const { board, spare, situation, shape, features, lookahead, random, tally } = this;
    const { hands, fall } = PACES[situation.speed] as (typeof PACES)[number];
    const placements = this.reach.placements(board, FORMS[shape] ?? [], fall, hands);
    const cost = lookahead.expectedCost(board, situation, shape, placements);
    features.read(board, situation);
    const lesson = { list: features.list.slice(), length: features.length, speed: situation.speed, shape, cost };
    this.shape = dealAfter(shape, random());
    const slips = random() < this.terms.slips;
    const placement = slips ? placements[Math.floor(random() * placements.length)] : lookahead.choices[this.shape];
    if (!placement) {
      tally.topOuts += 1;
      this.board = new Board(PRESETS.nes);
      this.enter({ speed: this.terms.speed, warning: 0 });
      return lesson;
    }
    const lines = placeOn(spare, board, shape, placement);
    [this.board, this.spare] = [spare, board];
    tally.lines += lines;
    tally.fourLines += Number(lines === 4);
    this.countLines(lines);
    return lesson;
  }

  private enter(situation: Situation): void {
    this.situation = situation;
    this.linesInSituation = 0;
  }

  private countLines(lines: number): void {
    const { speed, speedsUp } = this.terms;
    const next = situationAfter(this.situation, lines);
    if (next !== this.situation) this.enter(next);
    else this.linesInSituation += lines;
    if (!speedsUp || next.warning > 0 || this.linesInSituation < 12) return;
    this.enter({ speed, warning: next.speed === FASTEST ? 0 : LONGEST_WARNING - Math.floor(4 * this.random()) });
  }
}
