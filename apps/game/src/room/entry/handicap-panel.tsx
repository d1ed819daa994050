// The handicaps that are set before a room opens: those of Versus, and of a hosted match's two players.
import type { Handicap, Options } from '@longbar/match';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { describeHandicap } from '../../text/describe';
import { Choice, range } from '../../ui/choice';
import { useSettings } from '../../ui/services';
import { HandicapFields } from '../options/handicap-fields';

export interface Handicapped {
  name: string;
  /** Where the settings keep the handicap. */
  key: string;
  handicap: Handicap;
}

interface Props {
  players: readonly Handicapped[];
  options: Options;
}

/** A row that picks a player, and that player's handicap. */
export function HandicapPanel({ players, options }: Props): ReactElement {
  const { t } = useTranslation();
  const [{ handicaps }, changeSettings] = useSettings();
  const [chosen, setChosen] = useState(0);
  const index = Math.min(chosen, players.length - 1);
  const { key, handicap } = players[index] as Handicapped;
  return (
    <>
      <Choice
        label={t('handicap.of')}
        about={t('handicap.about.of')}
        value={index}
        values={range({ min: 0, max: players.length - 1 })}
        text={(each) => players[each]?.name ?? ''}
        onChange={(each) => setChosen(each)}
      />
      <HandicapFields
        value={handicap}
        options={options}
        onChange={(changed) => changeSettings({ handicaps: { ...handicaps, [key]: changed } })}
      />
    </>
  );
}

/** Who has a handicap in the game that is about to begin. */
export function HandicapLine({ players, options }: Props): ReactElement | null {
  const { t } = useTranslation();
  const phrases = players.flatMap(({ name, handicap }) => {
    const words = describeHandicap(t, handicap, options);
    return words ? `${name}: ${words}` : [];
  });
  return phrases.length > 0 ? <p className="warning">{phrases.join(' · ')}</p> : null;
}
