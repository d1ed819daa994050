import { keepingSeries, type Options } from '@longbar/match';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { GameFields } from '../../setup/game-fields';
import { Screen } from '../../ui/screen';
import { useSettings } from '../../ui/services';
import { ifFieldsAreValid } from '../../ui/text-field';
import type { RoomProps } from '../room-props';
import { changed, MatchOptions } from './match-options';
import { PlanOptions } from './plan-options';

/** Each change goes to the room at once, so that everyone sees it. */
export function RoomOptions({ session, membership: { room }, onClose }: RoomProps & { onClose(): void }): ReactElement {
  const [, changeSettings] = useSettings();
  const { t } = useTranslation();
  const [wanted, setWanted] = useState(room.options);
  const { matches } = room;
  const isPlaying = matches.some(({ playing }) => playing);
  const isFixed = isPlaying || room.progress === 'running';
  // The room refuses some changes while it is busy, and the screen must not show those as made.
  const options = isFixed ? room.options : wanted;
  const wins = room.progress === 'running' ? [] : matches.flatMap((match) => match.wins);
  const onChange = (change: Partial<Options>): void => {
    const hosting = keepingSeries(changed(options, change), wins);
    setWanted(hosting);
    changeSettings({ hosting });
    session.client.send({ type: 'options', options: hosting });
  };
  return (
    <Screen
      title={t('room.options')}
      onBack={() => ifFieldsAreValid(onClose)}
      backLabel={t('menu.done')}
      actions={
        <>
          <MatchOptions options={options} onChange={onChange} />
          <PlanOptions options={options} onChange={onChange} fixed={isFixed} endsSeries={wins.some(Boolean)} />
        </>
      }
    >
      <GameFields value={options} onChange={onChange}>
        {isFixed && <p className="warning">{t(isPlaying ? 'options.whilePlaying' : 'options.whileRunning')}</p>}
      </GameFields>
    </Screen>
  );
}
