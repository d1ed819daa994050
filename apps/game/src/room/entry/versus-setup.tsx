import type { Options } from '@longbar/match';
import { useStore } from '@nanostores/react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { padKey } from '../../input/stroke';
import { StrengthChoice } from '../../setup/fields';
import { Button } from '../../ui/button';
import { Choice } from '../../ui/choice';
import { UnboundWarning } from '../../ui/hints';
import { padName } from '../../ui/labels';
import { Screen } from '../../ui/screen';
import { useDisplay, useServices, useSettings } from '../../ui/services';
import type { Purpose } from '../options/purpose';
import { PurposeTabs } from '../options/purpose-tabs';
import { RoomFields } from '../options/room-fields';
import type { EntryProps } from '../room-props';
import { type Opponent, openVersus, versusOptions } from '../session/versus';
import { FriendChoice, useFriends } from './friend-choice';
import { HandicapLine } from './handicap-panel';
import { KeyboardWarning } from './keyboard-warning';
import { useVersusPlayers, VersusPlayers } from './versus-players';

export function VersusSetup({ onBack, onEnter }: EntryProps): ReactElement {
  const { t } = useTranslation();
  const [settings, changeSettings] = useSettings();
  const { opponent: kind, others } = settings;
  const [purpose, setPurpose] = useState<Purpose>('match');
  const setting = purpose === 'party' ? 'party' : 'versus';
  const options = versusOptions(settings[setting], others.length + 2);
  const [chosen, setChosen] = useState<string>();
  const services = useServices();
  const { touch } = useDisplay();
  const plugged = useStore(services.devices.pads);
  const pad = plugged.find((each) => padKey(each) === chosen) ?? plugged.at(-1);
  const { echoes } = services.devices;
  // The chosen pad goes first, and the others from the last that was plugged in. A pad that shows up twice counts once.
  const pads = [...new Set([...(pad ? [pad] : []), ...plugged.toReversed()])].filter(
    (each, index, all) =>
      !all.slice(0, index).some((earlier) => echoes.twinsOf(earlier).map(padKey).includes(padKey(each))),
  );
  const kinds = [kind, ...others];
  const friends = useFriends();
  const players = useVersusPlayers();
  const opponents = kinds.flatMap((each, index): Opponent[] => {
    const profile = friends[index];
    const own = each === 'pad' && pads.shift();
    return each === 'pad' ? (own ? [{ kind: each, pad: own, profile }] : []) : [{ kind: each, profile }];
  });
  const lacksPad = opponents.length < kinds.length;
  const onChange = (change: Partial<Options>): void => changeSettings({ [setting]: { ...options, ...change } });
  const start = (): void => onEnter(openVersus(services, options, opponents));
  return (
    <Screen
      title={options.plan.format === 'race' ? t('versus.raceOf', { players: kinds.length + 1 }) : t('home.versus')}
      onBack={onBack}
      besideTitle={<PurposeTabs value={purpose} onChange={setPurpose} offered={['match', 'party']} />}
      actions={
        <>
          <Button first disabled={lacksPad} onPress={start}>
            {t('menu.start')}
          </Button>
          <VersusPlayers options={options} />
        </>
      }
    >
      <RoomFields isLocal purpose={purpose} value={options} onChange={onChange}>
        <Choice
          label={t('versus.opponent')}
          value={kind}
          values={touch ? (['cpu', 'pad'] as const) : (['cpu', 'keys', 'pad'] as const)}
          text={(each) => t(`versus.opponents.${each}`)}
          onChange={(each) =>
            changeSettings({
              opponent: each,
              others: others.map((other) => (other === 'keys' && each === 'keys' ? 'cpu' : other)),
            })
          }
        />
        {kind === 'cpu' && <StrengthChoice />}
        {!lacksPad && kind !== 'cpu' && <FriendChoice index={0} />}
        {lacksPad && <p className="fault">{t('settings.noPad')}</p>}
        {kind === 'pad' && pad && (
          <Choice
            label={t('versus.pad')}
            value={pad}
            values={plugged}
            text={padName}
            onChange={(each) => setChosen(padKey(each))}
          />
        )}
      </RoomFields>
      <HandicapLine players={players} options={options} />
      {kinds.includes('keys') ? (
        <KeyboardWarning rules={options.rules} friend={friends[kinds.indexOf('keys')]} />
      ) : (
        <UnboundWarning rules={options.rules} />
      )}
    </Screen>
  );
}
