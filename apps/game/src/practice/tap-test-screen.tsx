import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { actionOf, bindingsOf } from '../input/bindings';
import { sourceOf } from '../input/devices';
import { cancelTouchGestures } from '../input/fingers';
import { useRestartControl } from '../play/use-restart-control';
import { isBetter } from '../storage/practice';
import { formatNumber, formatPercent } from '../text/describe';
import { Box } from '../ui/box';
import { Button } from '../ui/button';
import { Screen } from '../ui/screen';
import { useDisplay, useNarrow, useServices } from '../ui/services';
import { BarChart } from './bar-chart';
import { Best } from './drill-fields';
import { bestAt, recordAttempt } from './plans';
import { TAP_TEST_LENGTH, tapFigures } from './tap-test';
import styles from './tap-test-screen.module.css';

export function TapTestScreen({ onBack }: { onBack(): void }): ReactElement {
  const { t } = useTranslation();
  const [attempt, setAttempt] = useState(0);
  const restart = (): void => setAttempt(attempt + 1);
  useRestartControl(restart);
  return (
    <Screen
      title={t('drills.tapTest.name')}
      onBack={onBack}
      actions={
        <Button first onPress={restart}>
          {t('actions.restart')}
        </Button>
      }
    >
      <TapTest key={attempt} />
    </Screen>
  );
}

function TapTest(): ReactElement {
  const { t } = useTranslation();
  const services = useServices();
  const { devices, settings, practice, sound } = services;
  const { touch } = useDisplay();
  const narrow = useNarrow();
  const [bestBefore] = useState(() => bestAt(practice.value, 'tapTest'));
  const [times, setTimes] = useState<readonly number[]>([]);
  const [secondsLeft, setSecondsLeft] = useState(TAP_TEST_LENGTH / 1000);
  /** Only the control that began the test counts, since two would double the rate. */
  const control = useRef<string>(null);
  const [began] = times;
  const over = secondsLeft === 0;
  const { taps, rate, evenness, rates, figure } = tapFigures(times, TAP_TEST_LENGTH - 1000 * secondsLeft);

  const tap = (source: string): void => {
    const now = performance.now();
    control.current ??= source;
    if (source === control.current && !over) setTimes((before) => [...before, now]);
  };
  const onTap = useEffectEvent(tap);
  useEffect(() => {
    devices.pollQuickly(true);
    const stop = devices.onStroke((stroke) => {
      const action = stroke.down && actionOf(bindingsOf(settings.value, stroke.pad ?? 'keys'), stroke.control);
      const isTap = action === 'left' || action === 'right';
      if (isTap) onTap(sourceOf(stroke));
      return isTap;
    });
    return () => {
      stop();
      devices.pollQuickly(false);
    };
  }, [devices, settings]);

  const countSecond = useEffectEvent(() => {
    setSecondsLeft(secondsLeft - 1);
    if (secondsLeft > 1) return;
    sound.play('go');
    const final = tapFigures(times, TAP_TEST_LENGTH).figure;
    if (final !== null) recordAttempt(services, 'tapTest', final);
  });
  useEffect(() => {
    if (began === undefined || secondsLeft === 0) return undefined;
    const timer = setTimeout(countSecond, began + TAP_TEST_LENGTH - 1000 * (secondsLeft - 1) - performance.now());
    return () => clearTimeout(timer);
  }, [began, secondsLeft]);

  const isNewBest = figure !== null && isBetter(figure, bestBefore, 'higher');
  const prompt = touch ? 'tapTest.touch' : 'drills.tapTest.goal';
  const figures = {
    seconds: String(secondsLeft),
    taps: String(taps),
    rate: formatNumber(rate, 1),
    evenness: formatPercent(evenness),
  };
  return (
    <Box className={`fill ${styles.tapTest}`}>
      <p className={over ? 'warning' : undefined} role="status">
        {t(isNewBest ? 'practice.newBest' : over ? 'tapTest.over' : prompt)}
      </p>
      <dl>
        {(Object.keys(figures) as (keyof typeof figures)[]).map((name) => (
          <div key={name}>
            <dt>{t(`tapTest.figures.${name}`)}</dt>
            <dd data-figure={name}>{figures[name]}</dd>
          </div>
        ))}
      </dl>
      {touch && (
        <button
          ref={cancelTouchGestures}
          type="button"
          className={styles.tapPad}
          data-odd={!over && taps % 2 === 1}
          tabIndex={-1}
          onPointerDown={() => tap('finger')}
        >
          {t('tapTest.pad')}
        </button>
      )}
      <BarChart
        title={t('tapTest.chart')}
        values={rates}
        format={(value) => formatNumber(value, 1)}
        colour="#58d854"
        width={narrow ? 240 : 420}
        height={touch ? 40 : 72}
      />
      <Best drill="tapTest" />
    </Box>
  );
}
