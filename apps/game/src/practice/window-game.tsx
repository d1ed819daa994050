import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { describeWindowScore } from '../events/window-lines';
import { GameView } from '../play/game-view';
import { isGoodGame, useRestartGuard } from '../play/restart-guard';
import type { SoloGame } from '../play/solo-game';
import { useRestartControl } from '../play/use-restart-control';
import { WindowBrief } from '../play/window-brief';
import { WindowLevel } from '../setup/window-fields';
import { describeRanking, describeSome, formatNumber } from '../text/describe';
import { Button } from '../ui/button';
import { useRestartHint } from '../ui/hints';
import { Dialog, type SettingsComponent } from '../ui/screen';
import { useServices } from '../ui/services';
import { type WindowRun, windowChoicesOf, withWindowChoices } from './window-run';

const MOST_SCORES = 5;

interface Props {
  run: WindowRun;
  game: SoloGame;
  onPlay(game: SoloGame): void;
  onQuit(): void;
  Settings: SettingsComponent;
}

/** One game of a window that is practised alone. */
export function WindowGame({ run, game, onPlay, onQuit, Settings }: Props): ReactElement {
  const { t } = useTranslation();
  const [clock] = useState(() => atom(run.secondsLeft));
  useEffect(() => {
    const timer = setInterval(() => clock.set(run.secondsLeft), 250);
    return () => clearInterval(timer);
  }, [clock, run]);
  const isOpen = useStore(clock) !== null;
  const score = useStore(run.score);
  const ended = useStore(game.status) === 'ended';
  useEffect(() => {
    if (ended) run.count(game);
  }, [ended, run, game]);
  const again = (): void => {
    if (!isOpen) return;
    run.count(game);
    onPlay(run.nextGame());
  };
  const quit = (): void => {
    run.count(game);
    onQuit();
  };
  const guard = useRestartGuard(
    () => isOpen && game.status.get() === 'playing' && isGoodGame(game.feed.get(), score.scores[0] ?? 0),
    again,
  );
  const restartHint = useRestartHint(game.input);
  const brief = (
    <WindowBrief
      secondsLeft={clock}
      ranking={describeRanking(t, run.plan)}
      figure={describeWindowScore(run.plan, score)}
      note={isOpen ? restartHint : t('window.lastGame')}
    />
  );
  return (
    <>
      <GameView game={game} brief={brief} onRestart={guard.press} onQuit={quit} Settings={Settings} />
      {guard.notice}
      {ended && <Result run={run} game={game} onAgain={isOpen ? again : undefined} onQuit={quit} />}
    </>
  );
}

function Result({
  run,
  game,
  onAgain,
  onQuit,
}: Pick<Props, 'run' | 'game' | 'onQuit'> & { onAgain?(): void }): ReactElement {
  const { t } = useTranslation();
  const { practice } = useServices();
  const choices = windowChoicesOf(useStore(practice.store));
  const score = run.score.get();
  useRestartControl(() => onAgain?.());
  const title = onAgain ? t('window.scored', { score: formatNumber(game.feed.get().score) }) : t('window.closed');
  return (
    // A stray Escape between two games must not end the window.
    <Dialog title={title} guarded onBack={onAgain ? undefined : onQuit}>
      <p className="warning">{`${describeRanking(t, run.plan)}: ${describeWindowScore(run.plan, score)}`}</p>
      <p className="help">
        {describeSome(
          score.scores.map((each) => formatNumber(each)),
          MOST_SCORES,
          ' · ',
        )}
      </p>
      {run.isNewBest && !onAgain && <p className="good">{t('practice.newBest')}</p>}
      {onAgain && (
        <WindowLevel
          value={choices.level}
          onChange={(level) => practice.update((before) => withWindowChoices(before, { ...choices, level }))}
        />
      )}
      <div className="actions">
        {onAgain && (
          <Button first onPress={onAgain}>
            {t('summary.again')}
          </Button>
        )}
        <Button first={!onAgain} onPress={onQuit}>
          {t(onAgain ? 'pause.quit' : 'menu.done')}
        </Button>
      </div>
    </Dialog>
  );
}
