import { replayed, type Statistics } from '@longbar/engine';
import { useStore } from '@nanostores/react';
import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { SoloStage } from '../board/solo-stage';
import type { Display } from '../board/stage';
import { Banner } from '../board/well';
import { tableOf } from '../storage/scores';
import { Button } from '../ui/button';
import { ControlHints } from '../ui/hints';
import type { SettingsComponent } from '../ui/screen';
import { useActivity, useDisplay, useServices, useSettings } from '../ui/services';
import { TouchButtons } from '../ui/touch-buttons';
import { PauseMenu } from './pause-menu';
import type { SoloGame } from './solo-game';

interface Props {
  game: SoloGame;
  /** What a drill or a lesson asks for. */
  brief?: ReactNode;
  /** Shown while the game waits for the player, in place of the usual small menu. */
  introduction?: ReactNode;
  onRestart(): void;
  onQuit(): void;
  Settings: SettingsComponent;
}

/** The totals of the game whose replay has that id, once it has been read. */
function useHistory(id: string | undefined): Statistics['history'] | undefined {
  const { replays } = useServices();
  const [history, setHistory] = useState<Statistics['history']>();
  useEffect(() => {
    if (id === undefined) return;
    void replays
      .peek(id)
      .then((replay) => replay && setHistory(replayed(replay.players[0].recording).statistics.history));
  }, [replays, id]);
  return history;
}

/** A game played alone, with its pause menu. What follows its end is left to the caller. */
export function GameView({ game, brief, introduction, onRestart, onQuit, Settings }: Props): ReactElement {
  const { t } = useTranslation();
  const [{ trainingFigures }] = useSettings();
  const { scores } = useServices();
  const usual = useDisplay();
  const display: Display =
    game.plan.kind === 'lesson' ? { ...usual, showStatistics: false, trainingFigures: 'off' } : usual;
  const status = useStore(game.status);
  const count = useStore(game.count);
  const passed = useStore(game.passed);
  const { setup, goal, script } = game.plan;
  const { rules } = setup;
  // A game from a position of its own cannot be compared with those in a table.
  const [top] = useState(() => (setup.start ? null : tableOf(scores.value.scores, setup)[0]));
  const best = useHistory(trainingFigures === 'off' ? undefined : top?.id);
  useActivity(status === 'playing' ? 'playing' : null);
  const restart = useEffectEvent(onRestart);
  useLayoutEffect(() => (status === 'playing' ? game.run(restart) : undefined), [game, status]);

  const waiting = game.isWaiting;
  const harmless = waiting || goal !== undefined || game.play.game.lines === 0;
  let banner: ReactNode = count > 0 && <Banner tone="resuming">{count}</Banner>;
  if (script) banner = <Banner tone="warning">{t('practice.watch')}</Banner>;
  else if (passed !== null && !game.feed.get().ending)
    banner = <Banner tone={passed ? 'good' : 'bad'}>{t(passed ? 'practice.good' : 'practice.missed')}</Banner>;
  return (
    <>
      <SoloStage
        own={game}
        hidden={status === 'paused' && !waiting}
        display={display}
        banner={status === 'playing' && banner}
        prediction={game.input.prediction}
        topScore={top === null ? null : (top?.score ?? 0)}
        best={best}
        brief={brief}
        target={goal?.target}
        missed={passed === false}
        touchButtons={
          <TouchButtons input={game.input} rules={rules} onRewind={game.canRewind ? game.rewind : undefined} />
        }
        footer={(narrow) => (
          <ControlHints
            people={[game.input]}
            rules={rules}
            brief={narrow}
            practice={game.canRewind}
            onPause={game.pause}
          />
        )}
      />
      {status === 'paused' &&
        ((waiting && introduction) || (
          <PauseMenu {...{ game, waiting, harmless, onRestart, onQuit, Settings }}>
            {game.canRewind && game.play.game.frame > 0 && <Button onPress={game.rewind}>{t('actions.rewind')}</Button>}
          </PauseMenu>
        ))}
    </>
  );
}
