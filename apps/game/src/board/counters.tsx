import type { Setup, Snapshot } from '@longbar/engine';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { digits } from '../text/describe';
import { type Feed, Figure } from './live';

interface CounterProps {
  feed: Feed<Snapshot>;
  name: 'top' | 'score' | 'lines' | 'level';
  text(snapshot: Snapshot): string;
}

export function Counter({ feed, name, text }: CounterProps): ReactElement {
  const { t } = useTranslation();
  return (
    <div className="counter">
      <span className="label">{t(`stage.${name}`)}</span>
      <Figure feed={feed} name={name} text={text} />
    </div>
  );
}

export function scoreText({ score }: Pick<Snapshot, 'score'>): string {
  return digits(score, 6);
}

export function levelText({ level }: Snapshot): string {
  return digits(level, 2);
}

/** Mode B counts down to its goal. */
export function linesText({ mode, rules }: Setup, { lines }: Snapshot): string {
  return digits(mode === 'B' ? Math.max(0, rules.goal - lines) : lines, 3);
}
