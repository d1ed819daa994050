import {
  chargeGrade,
  efficiency,
  runway,
  type Setup,
  type Snapshot,
  type Statistics,
  scoreAtLines,
} from '@longbar/engine';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Figure } from './live';
import { LabelledFigure, type OwnGame } from './panels';

const NONE = '-';
const CHARGE_TONES = { full: 'good', fair: 'warning', lost: 'bad' };

export function runwayText(setup: Setup): (snapshot: Snapshot) => string {
  return byTotals((totals) => String(runway(setup, totals)?.score ?? NONE));
}

/** Caches a figure that is too slow to compute on every frame, and changes only with the totals. */
function byTotals(work: (snapshot: Snapshot) => string): (snapshot: Snapshot) => string {
  let last: { score: number; lines: number; text: string } | undefined;
  return (snapshot) => {
    const { score, lines } = snapshot;
    if (last?.score !== score || last.lines !== lines) last = { score, lines, text: work(snapshot) };
    return last.text;
  };
}

interface Props {
  own: OwnGame;
  /** The totals of the player's best game, if there is one to compare with. */
  best: Statistics['history'] | undefined;
}

/** The figures that competitive players train by. */
export function TrainingFigures({ own, best }: Props): ReactElement {
  const { t } = useTranslation();
  const { setup, timing } = own.play.game;
  const now = (): Statistics => own.play.statistics;
  const lead = ({ lines }: Snapshot): number =>
    best ? scoreAtLines(now().history, lines) - scoreAtLines(best, lines) : 0;
  const figures = {
    taps: { text: () => String(now().burst?.taps ?? NONE) },
    rate: { text: () => (now().burst?.rate || null)?.toFixed(1) ?? NONE },
    delay: { text: () => String(now().burst?.delay ?? NONE) },
    charge: { text: () => String(now().spawnCharge), tone: () => CHARGE_TONES[chargeGrade(timing, now().spawnCharge)] },
    lost: { text: () => String(now().lostCharges) },
    efficiency: { text: () => efficiency(now())?.toFixed(0) ?? NONE },
    runway: { text: runwayText(setup) },
    lead: {
      text: (snapshot: Snapshot) => (best ? `${lead(snapshot) < 0 ? '' : '+'}${lead(snapshot)}` : NONE),
      tone: (snapshot: Snapshot) => (lead(snapshot) < 0 ? 'bad' : lead(snapshot) > 0 ? 'good' : ''),
    },
  };
  return (
    <div className="panel training">
      {(Object.keys(figures) as (keyof typeof figures)[]).map((name) => (
        <LabelledFigure key={name} label={t(`training.${name}`)}>
          <Figure feed={own.feed} name={name} {...figures[name]} />
        </LabelledFigure>
      ))}
    </div>
  );
}
