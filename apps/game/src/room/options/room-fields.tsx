import type { Options, Room } from '@longbar/match';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ChoiceProps } from '../../setup/choices';
import { GameFields } from '../../setup/game-fields';
import { StartFields } from '../../setup/start-fields';
import { describeOtherOptions } from './describe-options';
import { EventFields } from './event-fields';
import { LengthRow } from './length-row';
import { MatchFields } from './match-fields';
import { PartyFields } from './party-fields';
import type { Purpose } from './purpose';

interface Props extends ChoiceProps<Options> {
  purpose: Purpose;
  /** Versus, in which everyone is at one machine. */
  isLocal?: boolean;
  /** An event or a game is running, so the format stays. */
  isFixed?: boolean;
  /** The room, once it is open. */
  room?: Room;
  /** Further rows for "More options". */
  more?: ReactNode;
  children?: ReactNode;
}

/** A room's options, the same before it is open and in it: the main decisions for its purpose, and the rest. */
export function RoomFields({ purpose, isLocal, isFixed, room, more, children, ...choices }: Props): ReactElement {
  const { t } = useTranslation();
  const main = {
    match: <StartFields {...choices} />,
    party: <PartyFields {...choices} isFixed={isFixed} />,
    tournament: <EventFields {...choices} isFixed={isFixed} />,
  }[purpose];
  const length = purpose === 'tournament' && !isFixed && <LengthRow options={choices.value} room={room} />;
  return (
    <GameFields
      {...choices}
      main={main}
      summary={describeOtherOptions(t, choices.value, isLocal)}
      more={
        <>
          <MatchFields {...choices} isLocal={isLocal} />
          {more}
        </>
      }
    >
      {(length || children) && (
        <>
          {children}
          {length}
        </>
      )}
    </GameFields>
  );
}
