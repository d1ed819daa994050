import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Screen } from '../../menu/screen';
import { Tabs } from '../../menu/tabs';
import { goHome } from '../../route';
import { KeyControls, PadControls } from './controls';
import { About, General, SoundSettings } from './preferences';

const TABS = { general: General, keys: KeyControls, pad: PadControls, sound: SoundSettings, about: About };
type Tab = keyof typeof TABS;

export function SettingsScreen(): ReactElement {
  const { t } = useTranslation();
  const [tab, setTab] = useState<Tab>('general');
  const Content = TABS[tab];
  return (
    <Screen title={t('home.settings')} onBack={() => goHome('settings')}>
      <Tabs<Tab>
        tabs={Object.keys(TABS) as Tab[]}
        value={tab}
        text={(each) => t(`settings.tabs.${each}`)}
        onChange={setTab}
      />
      <Content />
    </Screen>
  );
}
