import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { TabbedScreen } from '../ui/tabbed-screen';
import { KeyControls, PadControls } from './controls';
import { About, General, SoundSettings } from './preferences';

const TABS = { general: General, keys: KeyControls, pad: PadControls, sound: SoundSettings, about: About };

export function SettingsScreen({ onBack }: { onBack(): void }): ReactElement {
  const { t } = useTranslation();
  return (
    <TabbedScreen title={t('home.settings')} onBack={onBack} tabs={TABS} text={(tab) => t(`settings.tabs.${tab}`)} />
  );
}
