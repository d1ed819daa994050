import { entrantName, isQualifying, type Ruling } from '@longbar/match';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { describeAttempt, WindowGames } from '../../events/window-lists';
import { formatNumber } from '../../text/describe';
import { Dialog } from '../../ui/screen';
import type { RoomProps } from '../room-props';
import { RulingButton } from './ruling-button';

/** The host's tab for a qualifying window: ending it early, and each game, to strike or restore. */
export function WindowActions(props: RoomProps): ReactElement {
  const { t } = useTranslation();
  const { event } = props.membership;
  const [round, setRound] = useState<number | null>(null);
  const game = event.attempts.find((attempt) => attempt.round === round);
  const action = isQualifying(event) && ({ open: 'close', closing: 'stop', closed: null } as const)[event.windowPhase];
  const close = (): void => setRound(null);
  const strike: Ruling | undefined = game && { type: 'strike', round: game.round, struck: !game.struck };
  return (
    <>
      {action && (
        <RulingButton
          {...props}
          key={action}
          label={t(`window.${action}.label`)}
          question={t(`window.${action}.question`)}
          meaning={t(`window.${action}.meaning`)}
          ruling={{ type: 'window', action }}
        />
      )}
      <WindowGames event={event} rows={7} onPick={(attempt) => setRound(attempt.round)} />
      {game && strike && (
        <Dialog title={entrantName(event, game.player)} onBack={close} closeLabel={t('menu.done')}>
          <p>{`${formatNumber(game.result.score)} · ${describeAttempt(t, game)}`}</p>
          <RulingButton
            {...props}
            label={t(game.struck ? 'window.restore' : 'organise.strike')}
            ruling={strike}
            onDone={close}
          />
        </Dialog>
      )}
    </>
  );
}
