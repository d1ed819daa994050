import type { Replay } from '@longbar/match';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { SoloGame } from '../play/solo-game';
import { type SettingsComponent, TabbedScreen } from '../ui/screen';
import { useServices } from '../ui/services';
import { DrillList } from './drill-list';
import { DrillScreen } from './drill-screen';
import { DrillSetup } from './drill-setup';
import { LessonList } from './lesson-list';
import { LessonScreen } from './lesson-screen';
import type { LessonName } from './lessons';
import { MistakesDrill } from './mistakes-drill';
import type { PracticePlace } from './place';
import { drillPlan, type GameDrill, lessonPlan } from './plans';
import { PositionEditor } from './position-editor';
import { ProgressTab } from './progress-tab';
import { TapTestScreen } from './tap-test-screen';
import { WindowGame } from './window-game';
import { WindowRun } from './window-run';
import { WindowSetup } from './window-setup';

interface Props {
  place: PracticePlace;
  onPlace(place: PracticePlace): void;
  onWatch(replay: Replay): void;
  onBack(): void;
  Settings: SettingsComponent;
}

/** The entry point of this folder, which is loaded on first use. */
export function PracticeScreen({ place, onPlace, onWatch, onBack, Settings }: Props): ReactElement {
  const { t } = useTranslation();
  const services = useServices();
  const startDrill = (drill: GameDrill): void =>
    onPlace({ at: 'drill', game: new SoloGame(services, drillPlan(services, drill)) });
  const startLesson = (lesson: LessonName): void =>
    onPlace({ at: 'lesson', game: new SoloGame(services, lessonPlan(services, lesson)) });
  const startWindow = (): void => {
    const run = new WindowRun(services);
    onPlace({ at: 'window-game', run, game: run.nextGame() });
  };
  switch (place.at) {
    case 'window-game':
      return (
        <WindowGame
          key={place.game.id}
          run={place.run}
          game={place.game}
          onPlay={(game) => onPlace({ ...place, game })}
          onQuit={() => onPlace({ at: 'window' })}
          Settings={Settings}
        />
      );
    case 'setup': {
      const { drill } = place;
      const toList = (): void => onPlace({ at: 'drills', from: drill });
      if (drill === 'tapTest') return <TapTestScreen onBack={toList} />;
      if (drill === 'mistakes') return <MistakesDrill onBack={toList} Settings={Settings} />;
      if (drill === 'position') return <PositionEditor onStart={() => startDrill(drill)} onBack={toList} />;
      return <DrillSetup drill={drill} onStart={() => startDrill(drill)} onBack={toList} />;
    }
    case 'drill':
      return (
        <DrillScreen
          key={place.game.id}
          game={place.game}
          onPlay={(game) => onPlace({ at: 'drill', game })}
          onWatch={onWatch}
          onQuit={() => onPlace({ at: 'setup', drill: place.game.plan.drill })}
          Settings={Settings}
        />
      );
    case 'lesson':
      return (
        <LessonScreen
          key={place.game.id}
          game={place.game}
          onPlay={(game) => onPlace({ at: 'lesson', game })}
          onLesson={startLesson}
          onQuit={() => onPlace({ at: 'lessons', from: place.game.plan.lesson })}
          Settings={Settings}
        />
      );
    default:
      return (
        <TabbedScreen
          title={t('home.practice')}
          onBack={onBack}
          tabs={{
            drills: (
              <DrillList
                focused={place.at === 'drills' ? place.from : undefined}
                onPick={(drill) => onPlace({ at: 'setup', drill })}
              />
            ),
            lessons: (
              <LessonList
                focused={place.at === 'lessons' ? place.from : undefined}
                onPick={startLesson}
                onSkip={onBack}
              />
            ),
            window: <WindowSetup onStart={startWindow} />,
            progress: <ProgressTab />,
          }}
          first={place.at}
          focusInside={place.at === 'lessons' || place.from !== undefined}
          text={(tab) => t(`practice.tabs.${tab}`)}
        />
      );
  }
}
