import type { Fixture, RoomEvent } from '@longbar/match';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../ui/button';
import { usePages } from '../ui/pages';
import styles from './fixture-list.module.css';
import { describeFixture, describeStage, isStruck } from './names';

export function MatchRow({
  stage,
  who,
  onPress,
  children,
}: {
  stage: string;
  who: string;
  onPress(): void;
  children: ReactNode;
}): ReactElement {
  return (
    <Button className={`row ${styles.fixture}`} onPress={onPress}>
      <span className="help">{stage}</span> <bdi>{who}</bdi> <span className="value">{children}</span>
    </Button>
  );
}

interface Props {
  event: RoomEvent;
  fixtures: readonly Fixture[];
  onPick(fixture: Fixture): void;
}

/** The list opens at the first match that is still to be played. */
export function FixtureList({ event, fixtures, onPick }: Props): ReactElement {
  const { t } = useTranslation();
  const { shown, pager } = usePages(
    fixtures,
    8,
    fixtures.findIndex((fixture) => !fixture.result && !isStruck(event, fixture)),
  );
  return (
    <div>
      {fixtures.length === 0 && <p className="help empty">{t('records.noMatches')}</p>}
      {shown.map((fixture) => {
        const { who, outcome } = describeFixture(t, event, fixture);
        return (
          <MatchRow
            key={fixture.key}
            stage={describeStage(t, event, fixture)}
            who={who}
            onPress={() => onPick(fixture)}
          >
            {outcome}
          </MatchRow>
        );
      })}
      {pager}
    </div>
  );
}
