import type { Options } from '@longbar/match';
import { useStore } from '@nanostores/react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { padKey } from '../../input/stroke';
import { StrengthChoice } from '../../setup/fields';
import { GameFields } from '../../setup/game-fields';
import { Button } from '../../ui/button';
import { Choice } from '../../ui/choice';
import { UnboundWarning } from '../../ui/hints';
import { padName } from '../../ui/labels';
import { Screen } from '../../ui/screen';
import { useDisplay, useServices, useSettings } from '../../ui/services';
import { changed, MatchOptions } from '../options/match-options';
import type { EntryProps } from '../room-props';
import { type Opponent, openVersus } from '../session/versus';
import { FriendChoice, useFriends } from './friend-choice';
import { KeyboardWarning } from './keyboard-warning';
import { VersusPlayers } from './versus-players';

export function VersusSetup({ onBack, onEnter }: EntryProps): ReactElement {
  const { t } = useTranslation();
  const [{ versus, opponent: kind, others }, changeSettings] = useSettings();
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
  const opponents = kinds.flatMap((each, index): Opponent[] => {
    const profile = friends[index];
    const own = each === 'pad' && pads.shift();
    return each === 'pad' ? (own ? [{ kind: each, pad: own, profile }] : []) : [{ kind: each, profile }];
  });
  const lacksPad = opponents.length < kinds.length;
  const onChange = (change: Partial<Options>): void => changeSettings({ versus: changed(versus, change) });
  const start = (): void => onEnter(openVersus(services, versus, opponents));
  return (
    <Screen
      title={others.length > 0 ? t('versus.raceOf', { players: kinds.length + 1 }) : t('home.versus')}
      onBack={onBack}
      actions={
        <>
          <Button first disabled={lacksPad} onPress={start}>
            {t('menu.start')}
          </Button>
          <MatchOptions options={versus} onChange={onChange} />
          <VersusPlayers />
        </>
      }
    >
      <GameFields value={versus} onChange={onChange}>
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
      </GameFields>
      {kinds.includes('keys') ? (
        <KeyboardWarning rules={versus.rules} friend={friends[kinds.indexOf('keys')]} />
      ) : (
        <UnboundWarning rules={versus.rules} />
      )}
    </Screen>
  );
}
