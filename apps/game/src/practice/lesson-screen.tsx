import { useStore } from '@nanostores/react';
import { type ReactElement, useEffectEvent, useLayoutEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { type Action, bindingsOf } from '../input/bindings';
import briefStyles from '../play/brief.module.css';
import { GameView } from '../play/game-view';
import type { SoloGame } from '../play/solo-game';
import { Button } from '../ui/button';
import { useLabels } from '../ui/labels';
import { Dialog, type SettingsComponent } from '../ui/screen';
import { useDisplay, useServices, useSettings } from '../ui/services';
import styles from './lesson-screen.module.css';
import { LESSON_NAMES, LESSONS, type LessonName, mostMovesIn, mostPressesFor } from './lessons';
import { MedalIcon } from './medal';
import type { LessonPlan } from './plans';

const TOUCH_FACES: Partial<Record<Action, string>> = {
  left: '←',
  right: '→',
  drop: '↓',
  rotateLeft: 'B',
  rotateRight: 'A',
};

interface Props {
  game: SoloGame<LessonPlan>;
  onPlay(game: SoloGame<LessonPlan>): void;
  onLesson(lesson: LessonName): void;
  onQuit(): void;
  Settings: SettingsComponent;
}

export function LessonScreen({ game, onPlay, onLesson, onQuit, Settings }: Props): ReactElement {
  const { t } = useTranslation();
  const { lesson, goal, script } = game.plan;
  const ended = useStore(game.status) === 'ended';
  const number = LESSON_NAMES.indexOf(lesson) + 1;
  const following = LESSON_NAMES[number];
  const title = `${number}. ${t(`lessons.${lesson}.name`)}`;
  const most = mostMovesIn(lesson);
  const task = t(`lessons.${lesson}.task`, { most });
  const again = (): void => onPlay(game.again());
  const next = (): void => (following ? onLesson(following) : onQuit());
  const tryAfterWatching = useEffectEvent(again);
  useLayoutEffect(() => {
    if (ended && script) tryAfterWatching();
  }, [ended, script]);

  const showMe = <Button onPress={() => onPlay(game.shown(goal.solution))}>{t('practice.showMe')}</Button>;
  const skip = <Button onPress={next}>{t('lesson.skip')}</Button>;
  const back = <Button onPress={onQuit}>{t('menu.back')}</Button>;
  const brief = (
    <div className={`panel ${briefStyles.brief} ${briefStyles.lesson}`}>
      <h1 className="label">{title}</h1>
      <p className={`note ${briefStyles.task}`}>{task}</p>
      <Controls lesson={lesson} />
    </div>
  );
  const introduction = (
    <Dialog title={title} className={styles.lessonDialog} onBack={onQuit}>
      <p>{task}</p>
      <Controls lesson={lesson} />
      <div className="actions">
        <Button first onPress={game.start}>
          {t('menu.start')}
        </Button>
        {showMe}
        {skip}
        {back}
      </div>
    </Dialog>
  );
  const outcome = ended && !script ? goal.outcome(game.play) : null;
  return (
    <>
      <GameView
        game={game}
        brief={brief}
        introduction={introduction}
        onRestart={again}
        onQuit={onQuit}
        Settings={Settings}
      />
      {outcome && (
        <Dialog
          title={t(outcome.medal ? `lesson.medals.${outcome.medal}` : 'lesson.notQuite')}
          className={styles.lessonDialog}
          guarded
          onBack={onQuit}
        >
          {outcome.medal && <MedalIcon medal={outcome.medal} scale={4} />}
          {!outcome.medal && (
            <p>{outcome.tooManyMoves ? t('lesson.tooMany', { used: outcome.tooManyMoves, most }) : task}</p>
          )}
          {outcome.medal && outcome.medal !== 'gold' && (
            <p>{t('lesson.forGold', { used: outcome.figure, most: mostPressesFor(lesson, 'gold') })}</p>
          )}
          {outcome.medal && !following && <p>{t('lesson.allDone', { solo: t('home.solo') })}</p>}
          <div className="actions">
            {outcome.medal && <Button onPress={next}>{t(following ? 'lesson.next' : 'menu.done')}</Button>}
            <Button onPress={again}>{t('lesson.again')}</Button>
            {outcome.medal !== 'gold' && showMe}
            {!outcome.medal && skip}
            {back}
          </div>
        </Dialog>
      )}
    </>
  );
}

/** The player's own controls, on the device that was touched last. */
function Controls({ lesson }: { lesson: LessonName }): ReactElement {
  const { t } = useTranslation();
  const [settings] = useSettings();
  const pad = useStore(useServices().devices.lastPad);
  const touching = useDisplay().touch && !pad;
  const labelOf = useLabels();
  const device = pad ?? 'keys';
  const controlOf = (action: Action): string => {
    const [control] = bindingsOf(settings, device)[action];
    return (touching && TOUCH_FACES[action]) || (control ? labelOf(device, control) : t('settings.noControl'));
  };
  return (
    <dl className={styles.controls}>
      {LESSONS[lesson].actions.map((action) => (
        <div key={action}>
          <dt>{t(`actions.${action}`)}</dt>
          <dd>{controlOf(action)}</dd>
        </div>
      ))}
    </dl>
  );
}
