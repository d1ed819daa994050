import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { medalOf } from '../storage/practice';
import { Button } from '../ui/button';
import { useServices, useSettings } from '../ui/services';
import styles from './exercise-lists.module.css';
import { LESSON_NAMES, type LessonName } from './lessons';
import { MedalIcon } from './medal';

interface Props {
  /** The lesson that has the focus. By default, the first without a medal. */
  focused: LessonName | undefined;
  onPick(lesson: LessonName): void;
  onSkip(): void;
}

export function LessonList({ focused, onPick, onSkip }: Props): ReactElement {
  const { t } = useTranslation();
  const practice = useStore(useServices().practice.store);
  const [{ offerLessons }, changeSettings] = useSettings();
  const first = focused ?? LESSON_NAMES.find((lesson) => !medalOf(practice, lesson));
  const skip = (): void => {
    changeSettings({ offerLessons: false });
    onSkip();
  };
  return (
    <>
      <div className={`fill ${styles.exercises} ${styles.lessons}`}>
        {LESSON_NAMES.map((lesson) => {
          const medal = medalOf(practice, lesson);
          return (
            <Button
              key={lesson}
              className={styles.exercise}
              aria-description={medal ? t(`lesson.medals.${medal}`) : undefined}
              first={lesson === first}
              onPress={() => onPick(lesson)}
            >
              <b className={styles.words}>{t(`lessons.${lesson}.name`)}</b>
              <MedalIcon medal={medal} scale={2} />
            </Button>
          );
        })}
      </div>
      {offerLessons && (
        <Button className={`help ${styles.skipLessons}`} onPress={skip}>
          {t('lesson.skipAll')}
        </Button>
      )}
    </>
  );
}
