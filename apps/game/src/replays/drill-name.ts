import type { Replay } from '@longbar/match';
import type { TFunction } from 'i18next';
import { DRILL_FIGURES } from '../storage/practice';

type DrillName = keyof typeof DRILL_FIGURES;

/** The replay's drill, unless it has none or one that only a newer Longbar knows. */
export function drillOf({ drill }: Pick<Replay, 'drill'>): DrillName | undefined {
  return (Object.keys(DRILL_FIGURES) as DrillName[]).find((name) => name === drill);
}

export function describeDrill(t: TFunction, replay: Pick<Replay, 'drill'>): string | undefined {
  const drill = drillOf(replay);
  return drill && t(`drills.${drill}.name`);
}
