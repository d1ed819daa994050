import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { TabbedScreen } from '../../menu/tabbed-screen';
import { goHome } from '../../route';
import { KeyControls, PadControls } from './controls';
import { About, General, SoundSettings } from './preferences';

const TABS = { general: General, keys: KeyControls, pad: PadControls, sound: SoundSettings, about: About };

export function SettingsScreen(): ReactElement {
  const { t } = useTranslation();
  return (
    <TabbedScreen
      title={t('home.settings')}
      onBack={() => goHome('settings')}
      tabs={TABS}
      text={(tab) => t(`settings.tabs.${tab}`)}
    />
  );
}
