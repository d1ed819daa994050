import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { TabbedScreen } from '../ui/tabbed-screen';
import { HighScores } from './high-scores';
import { Matches, Opponents } from './matches';

const TABS = { scores: HighScores, matches: Matches, opponents: Opponents };

export function Records({ onBack }: { onBack(): void }): ReactElement {
  const { t } = useTranslation();
  return (
    <TabbedScreen title={t('home.records')} onBack={onBack} tabs={TABS} text={(tab) => t(`records.tabs.${tab}`)} />
  );
}
