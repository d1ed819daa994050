import type { Options } from '@longbar/match';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { pads } from '../../input/devices';
import { padName } from '../../input/labels';
import { Button } from '../../menu/button';
import { Choice } from '../../menu/choice';
import { Screen } from '../../menu/screen';
import { unlessFieldsObject } from '../../menu/text-field';
import { type Opponent, openVersus } from '../../play/venues';
import { goHome, route } from '../../route';
import { useSignal } from '../../signal';
import { changeSettings, useSettings } from '../../stored/files';
import { StrengthChoice } from './fields';
import { GameFields } from './game-fields';
import { changed, MatchOptions } from './match-options';

export function VersusSetup(): ReactElement {
  const { t } = useTranslation();
  const { versus, opponent: kind } = useSettings();
  const [padSlot, setPadSlot] = useState<number>();
  const plugged = useSignal(pads);
  const pad = plugged.find(({ slot }) => slot === padSlot) ?? plugged.at(-1);
  const opponent: Opponent | undefined = kind === 'pad' ? pad && { kind, pad } : { kind };
  const onChange = (change: Partial<Options>): void => changeSettings({ versus: changed(versus, change) });
  const start = (): void => opponent && route.set({ screen: 'room', party: openVersus(versus, opponent) });
  return (
    <Screen
      title={t('home.versus')}
      onBack={() => goHome('versus')}
      actions={
        <>
          <Button first disabled={!opponent} onPress={() => unlessFieldsObject(start)}>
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
          values={['cpu', 'keys', 'pad'] as const}
          text={(each) => t(`versus.opponents.${each}`)}
          onChange={(each) => changeSettings({ opponent: each })}
        />
        {kind === 'cpu' && <StrengthChoice />}
        {kind === 'keys' && <p className="help">{t('versus.keysHelp')}</p>}
        {kind === 'pad' && !pad && <p className="fault">{t('settings.noPad')}</p>}
        {kind === 'pad' && pad && (
          <Choice
            label={t('versus.pad')}
            value={pad}
            values={plugged}
            text={padName}
            onChange={({ slot }) => setPadSlot(slot)}
          />
        )}
      </GameFields>
    </Screen>
  );
}
