import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { TabbedScreen } from '../../menu/tabbed-screen';
import { goHome } from '../../route';
import { HighScores } from './high-scores';
import { Matches, Opponents } from './matches';

const TABS = { scores: HighScores, matches: Matches, opponents: Opponents };

export function Records(): ReactElement {
  const { t } = useTranslation();
  return (
    <TabbedScreen
      title={t('home.records')}
      onBack={() => goHome('records')}
      tabs={TABS}
      text={(tab) => t(`records.tabs.${tab}`)}
    />
  );
}
