import { RANGES, TIMINGS } from '@longbar/engine';
import { forSeats, MOST_WINS, type Options, SEATS } from '@longbar/match';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button';
import { Choice, range, Toggle } from '../../ui/choice';
import { Dialog } from '../../ui/screen';

interface Props {
  options: Options;
  onChange(change: Partial<Options>): void;
}

/** The time limits on offer. 0 is none. */
const MINUTES = [0, 1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30];

/** A button that opens the options that only a match has. */
export function MatchOptions({ options, onChange }: Props): ReactElement {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const { level, height, handicap } = options;
  const framesPerMinute = 60 * TIMINGS[options.region].framesPerSecond;
  const minutes = Math.round((options.limit ?? 0) / framesPerMinute);
  return (
    <>
      <Button onPress={() => setOpen(true)}>{t('options.match')}</Button>
      {open && (
        <Dialog title={t('options.match')} onBack={() => setOpen(false)} closeLabel={t('menu.done')}>
          <Choice
            label={t('options.firstTo')}
            value={options.firstTo}
            values={range({ min: 1, max: MOST_WINS })}
            onChange={(firstTo) => onChange({ firstTo })}
          />
          <Choice
            label={t('options.limit')}
            value={minutes}
            values={[...new Set([...MINUTES, minutes])].sort((a, b) => a - b)}
            text={(each) => (each ? `${each}:00` : t('menu.off'))}
            onChange={(each) => onChange({ limit: Math.round(each * framesPerMinute) || undefined })}
          />
          <Toggle label={t('options.attacks')} value={options.attacks} onChange={(attacks) => onChange({ attacks })} />
          <Toggle label={t('options.pausing')} value={options.pausing} onChange={(pausing) => onChange({ pausing })} />
          <Toggle
            label={t('options.oneControl')}
            value={options.oneControl}
            onChange={(oneControl) => onChange({ oneControl })}
          />
          <Toggle
            label={t('options.handicap')}
            value={handicap !== null}
            onChange={(on) => onChange({ handicap: on ? forSeats(() => ({ level, height })) : null })}
          />
          {handicap &&
            SEATS.flatMap((seat) =>
              (options.mode === 'B' ? (['level', 'height'] as const) : (['level'] as const)).map((figure) => (
                <Choice
                  key={seat + figure}
                  label={t(`options.seat.${figure}`, { seat: seat + 1 })}
                  value={handicap[seat][figure]}
                  values={range(figure === 'level' ? RANGES.startLevel : RANGES.startHeight)}
                  onChange={(value) =>
                    onChange({
                      handicap: forSeats((each) =>
                        each === seat ? { ...handicap[each], [figure]: value } : handicap[each],
                      ),
                    })
                  }
                />
              )),
            )}
        </Dialog>
      )}
    </>
  );
}

/** Picking one start for both ends a handicap, which would otherwise hide it. */
export function changed(options: Options, change: Partial<Options>): Options {
  return { ...options, ...('level' in change || 'height' in change ? { handicap: null } : {}), ...change };
}
