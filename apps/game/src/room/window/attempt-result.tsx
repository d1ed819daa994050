import type { Membership, Round } from '@longbar/match';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { WindowBoard } from '../../events/window-board';
import { linesNear } from '../../events/window-lines';
import type { PlayerInput } from '../../input/player-input';
import { useRestartControl } from '../../play/use-restart-control';
import { WindowLevel } from '../../setup/window-fields';
import { formatNumber } from '../../text/describe';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/screen';
import { describeWindowState, qualifierOf } from '../session/window-play';

interface Props {
  membership: Membership;
  round: Round;
  input: PlayerInput;
  /** Left out if no further game can be started. */
  onAgain?(level: number): void;
  onBoard(): void;
}

/** What a game of a window came to, and the way into the next. */
export function AttemptResult({ membership, round, input, onAgain, onBoard }: Props): ReactElement {
  const { t } = useTranslation();
  const { id, event } = membership;
  const [level, setLevel] = useState(round.players[0].setup.level);
  useRestartControl(() => onAgain?.(level), input);
  const score = event.attempts.find((attempt) => attempt.round === round.id)?.result.score;
  const [best, second = 0] = qualifierOf(membership)?.scores ?? [];
  const title =
    score === undefined
      ? t('event.noResult')
      : t(score === best && score > second ? 'window.newBest' : 'window.scored', { score: formatNumber(score) });
  return (
    <Dialog title={title} guarded onBack={onBoard} players={[input]}>
      <WindowBoard lines={linesNear(event, id)} own={id} />
      {onAgain ? (
        <WindowLevel value={level} onChange={setLevel} />
      ) : (
        <p className="warning">{describeWindowState(t, membership)}</p>
      )}
      <div className="actions">
        {onAgain && (
          <Button first onPress={() => onAgain(level)}>
            {t('summary.again')}
          </Button>
        )}
        <Button first={!onAgain} onPress={onBoard}>
          {t('window.board')}
        </Button>
      </div>
    </Dialog>
  );
}
