import type { Options } from '@longbar/match';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ChoiceProps } from '../../setup/choices';
import { GameFields } from '../../setup/game-fields';
import { StartFields } from '../../setup/start-fields';
import { Button } from '../../ui/button';
import { describeOtherOptions } from './describe-options';
import { EventFields } from './event-fields';
import { MatchFields } from './match-fields';
import { PartyFields } from './party-fields';
import { PURPOSES, type Purpose } from './purpose';
import styles from './room-fields.module.css';

interface Props extends ChoiceProps<Options> {
  purpose: Purpose;
  onPurpose(purpose: Purpose): void;
  /** Versus, in which everyone is at one machine. */
  isLocal?: boolean;
  /** An event or a game is running, so the purpose and the format stay. */
  isFixed?: boolean;
  /** Further rows for "More options". */
  more?: ReactNode;
  children?: ReactNode;
}

/** A room's options, the same before it is open and in it: what it is for, the main decisions of that, and the rest. */
export function RoomFields({ purpose, onPurpose, isLocal, isFixed, more, children, ...choices }: Props): ReactElement {
  const { t } = useTranslation();
  const purposes = PURPOSES.filter((each) => !(isLocal && each === 'tournament'));
  const main = {
    match: <StartFields {...choices} />,
    party: <PartyFields {...choices} isFixed={isFixed} />,
    tournament: <EventFields {...choices} isFixed={isFixed} />,
  }[purpose];
  return (
    <GameFields
      {...choices}
      main={
        <>
          <div className={`tabs ${styles.purposes}`}>
            {purposes.map((each) => (
              <Button
                key={each}
                className="tab"
                aria-pressed={each === purpose}
                disabled={isFixed && each !== purpose}
                onPress={() => onPurpose(each)}
              >
                {t(`purposes.${each}`)}
              </Button>
            ))}
          </div>
          {main}
        </>
      }
      summary={describeOtherOptions(t, choices.value, isLocal)}
      more={
        <>
          <MatchFields {...choices} isLocal={isLocal} />
          {more}
        </>
      }
    >
      {children}
    </GameFields>
  );
}
