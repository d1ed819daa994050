import type { Options } from '@longbar/match';
import { useStore } from '@nanostores/react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { padKey } from '../input/devices';
import { OtherNameField, StrengthChoice } from '../setup/fields';
import { GameFields } from '../setup/game-fields';
import { Button } from '../ui/button';
import { Choice } from '../ui/choice';
import { UnboundWarning } from '../ui/hints';
import { padName } from '../ui/labels';
import { Screen } from '../ui/screen';
import { useDisplay, useServices, useSettings } from '../ui/services';
import { type Opponent, openVersus } from './endpoints';
import { changed, MatchOptions } from './match-options';
import type { EntryProps } from './place-buttons';

export function VersusSetup({ onBack, onEnter }: EntryProps): ReactElement {
  const { t } = useTranslation();
  const [{ versus, opponent: kind, secondName }, changeSettings] = useSettings();
  const [chosen, setChosen] = useState<string>();
  const services = useServices();
  const { touch } = useDisplay();
  const plugged = useStore(services.devices.pads);
  const pad = plugged.find((each) => padKey(each) === chosen) ?? plugged.at(-1);
  const opponent: Opponent | undefined = kind === 'pad' ? pad && { kind, pad } : { kind };
  const onChange = (change: Partial<Options>): void => changeSettings({ versus: changed(versus, change) });
  const start = (): void => opponent && onEnter(openVersus(services, versus, opponent));
  return (
    <Screen
      title={t('home.versus')}
      onBack={onBack}
      actions={
        <>
          <Button first disabled={!opponent} onPress={start}>
            {t('menu.start')}
          </Button>
          <MatchOptions options={versus} onChange={onChange} />
        </>
      }
    >
      <GameFields value={versus} onChange={onChange}>
        <Choice
          label={t('versus.opponent')}
          value={kind}
          values={touch ? (['cpu', 'pad'] as const) : (['cpu', 'keys', 'pad'] as const)}
          text={(each) => t(`versus.opponents.${each}`)}
          onChange={(each) => changeSettings({ opponent: each })}
        />
        {kind === 'cpu' && <StrengthChoice />}
        {opponent && kind !== 'cpu' && (
          <OtherNameField
            label={t('versus.secondName')}
            initial={secondName}
            placeholder={t('player.second')}
            onChange={(name) => changeSettings({ secondName: name })}
          />
        )}
        {kind === 'pad' && !pad && <p className="fault">{t('settings.noPad')}</p>}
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
      <UnboundWarning rules={versus.rules} keySets={kind === 'keys' ? ['leftKeys', 'rightKeys'] : undefined} />
    </Screen>
  );
}
