import { fieldWith, snapshotOf, startPlay } from '@longbar/engine';
import { type Options, setupFor } from '@longbar/match';
import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { PlayerInput } from '../../input/player-input';
import { describeCustomRules } from '../../text/describe';
import { Facts } from '../../ui/facts';
import { KeyHints } from '../../ui/hints';
import { FieldPicture } from '../../ui/pictures';
import { applying } from '../options/applying';
import { describeOptions } from '../options/describe-options';
import styles from './lobby.module.css';

/** The picture must not give away the field of the real seed. */
const SAMPLE_SEED = '10BA12';
/** Mode A starts empty, so its picture has a stack that is ready for four lines. */
const SAMPLE_STACK = ['J.........', 'JJJ.OO.SS.', 'LZZTOOSST.', 'LLZZJJJTT.', 'LIIIISSJT.'];

/** The game that the room is set to: a picture, its goal, its options, and the controls of a player here. */
export function ComingGame({ options, input }: { options: Options; input: PlayerInput | undefined }): ReactElement {
  const { t } = useTranslation();
  const { rules, mode, attacks } = options;
  const snapshot = useMemo(() => {
    const start = snapshotOf(startPlay(setupFor(options, SAMPLE_SEED)));
    const rows = SAMPLE_STACK.map((row) =>
      row
        .slice(0, -1)
        .repeat(2)
        .slice(0, options.rules.width - 1)
        .padEnd(options.rules.width, '.'),
    );
    return options.mode === 'A' ? { ...start, field: fieldWith(options.rules, rows).join('') } : start;
  }, [options]);
  return (
    <section className={styles.coming}>
      <FieldPicture rules={rules} snapshot={snapshot} height={80} />
      <div>
        <p className="warning">
          {mode === 'B'
            ? t('room.goals.lines', { count: rules.goal })
            : t(
                options.plan.format === 'party'
                  ? 'party.goal'
                  : attacks && applying(options).attacks
                    ? 'room.goals.survive'
                    : 'room.goals.score',
              )}
        </p>
        <Facts facts={[...describeOptions(t, options), describeCustomRules(t, rules)]} />
        <p className={styles.keys}>
          <KeyHints person={input} rules={rules} />
        </p>
      </div>
    </section>
  );
}
