import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Screen } from '../../menu/screen';
import { Tabs } from '../../menu/tabs';
import { goHome } from '../../route';
import { HighScores } from './high-scores';
import { Matches, Opponents } from './matches';

const TABS = { scores: HighScores, matches: Matches, opponents: Opponents };
type Tab = keyof typeof TABS;

export function Records(): ReactElement {
  const { t } = useTranslation();
  const [tab, setTab] = useState<Tab>('scores');
  const Content = TABS[tab];
  return (
    <Screen title={t('home.records')} onBack={() => goHome('records')}>
      <Tabs<Tab>
        tabs={Object.keys(TABS) as Tab[]}
        value={tab}
        text={(each) => t(`records.tabs.${each}`)}
        onChange={setTab}
      />
      <Content />
    </Screen>
  );
}
