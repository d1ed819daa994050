import { keepingSeries, type Options } from '@longbar/match';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Screen } from '../../ui/screen';
import { useSettings } from '../../ui/services';
import { ifFieldsAreValid } from '../../ui/text-field';
import type { RoomProps } from '../room-props';
import { purposeOf, SETTING_OF } from './purpose';
import { PurposeTabs } from './purpose-tabs';
import { RoomFields } from './room-fields';

/**
 * Each change goes to the room at once, so that everyone sees it. Another format or fewer pairs of seats take people off
 * their seats, and so count only once the screen is closed.
 */
export function RoomOptions({ session, membership: { room }, onClose }: RoomProps & { onClose(): void }): ReactElement {
  const [settings, changeSettings] = useSettings();
  const { t } = useTranslation();
  const [wanted, setWanted] = useState(room.options);
  const { matches } = room;
  const isPlaying = matches.some(({ playing }) => playing);
  const isFixed = isPlaying || room.progress === 'running';
  // The room refuses some changes while it is busy, and the screen must not show those as made.
  const options = isFixed ? { ...room.options, plan: { ...room.options.plan, pairs: wanted.plan.pairs } } : wanted;
  const purpose = purposeOf(options.plan);
  const wins = room.progress === 'running' || purpose !== 'match' ? [] : matches.flatMap((match) => match.wins);
  const { format, pairs } = room.options.plan;
  const endsSeries = options.plan.format !== format && matches.some((match) => match.wins.some(Boolean));
  const isDeferred = ({ plan }: Options): boolean => plan.format !== format || plan.pairs !== pairs;
  const send = (chosen: Options): void => session.client.send({ type: 'options', options: chosen });
  const choose = (chosen: Options): void => {
    setWanted(chosen);
    if (!isDeferred(chosen)) send(chosen);
  };
  const close = (): void => {
    if (isDeferred(options)) send(options);
    onClose();
  };
  return (
    <Screen
      title={t('room.options')}
      onBack={() => ifFieldsAreValid(close)}
      backLabel={t('menu.done')}
      besideTitle={
        <PurposeTabs
          value={purpose}
          offered={isFixed ? [purpose] : undefined}
          onChange={(next) => choose(next === purposeOf(room.options.plan) ? room.options : settings[SETTING_OF[next]])}
        />
      }
    >
      <RoomFields
        {...{ purpose, isFixed, room }}
        value={options}
        onChange={(change) => {
          const chosen = keepingSeries({ ...options, ...change }, wins);
          changeSettings({ [SETTING_OF[purpose]]: chosen });
          choose(chosen);
        }}
      >
        {(isFixed || endsSeries) && (
          <p className="warning">
            {t(isPlaying ? 'options.whilePlaying' : isFixed ? 'options.whileRunning' : 'plan.endsSeries')}
          </p>
        )}
      </RoomFields>
    </Screen>
  );
}
