import { PRESETS } from '@longbar/engine';
import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { drawField } from '../board/draw/block';
import type { Context2D } from '../board/draw/canvas';
import { Picture } from '../board/live';
import { Button } from '../ui/button';
import { useServices } from '../ui/services';
import { formatFigure } from './describe';
import { DRILL_NAMES, type DrillName } from './drills';
import styles from './exercise-lists.module.css';
import { bestAt } from './plans';

const BLOCK = 4;
const EMBLEMS: Record<DrillName, string> = {
  transition: '....S./..Z.SS/.ZZ.JS/LLLJJJ',
  dig: '....../l.l.l./.d.d.d/l.l.l.',
  drought: 'JJSSZ./JSSZZ./JLOOZ./LLOOT.',
  reach: 'I...../I...../I.SSZZ/I.JJLL',
  tapTest: '....J./..J.J./J.J.J./JLJLJL',
  tucks: 'JJ..../J.TTT./J..T.Z/LLL.ZZ',
  position: 'SS..ZZ/....../L....L/.JJJJ.',
  mistakes: '.ZZ.../..ZZ../JJ..LL/JJ.LLL',
};

function drawEmblem(context: Context2D, drill: DrillName): void {
  const look = { rules: PRESETS.nes, level: DRILL_NAMES.indexOf(drill) % 6, patterns: false };
  drawField(context, look, EMBLEMS[drill].split('/'), BLOCK);
}

interface Props {
  focused: DrillName | undefined;
  onPick(drill: DrillName): void;
}

export function DrillList({ focused, onPick }: Props): ReactElement {
  const { t } = useTranslation();
  const practice = useStore(useServices().practice.store);
  return (
    <div className={`fill ${styles.exercises}`}>
      {DRILL_NAMES.map((drill) => {
        const best = bestAt(practice, drill);
        return (
          <div key={drill} className={`overlaid ${styles.drill}`}>
            <Button
              className=""
              aria-label={t(`drills.${drill}.name`)}
              first={drill === focused}
              onPress={() => onPick(drill)}
            />
            <div className={`face ${styles.exercise}`}>
              <Picture width={6 * BLOCK} height={4 * BLOCK} draw={(context) => drawEmblem(context, drill)} />
              <span className={styles.words}>
                <b>{t(`drills.${drill}.name`)}</b>
                <span className="help">{t(`drills.${drill}.about`)}</span>
              </span>
              {best !== null && <span className="value">{formatFigure(drill, best)}</span>}
            </div>
          </div>
        );
      })}
    </div>
  );
}
