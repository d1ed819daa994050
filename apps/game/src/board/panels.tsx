import { Button, DROUGHT_WARNING, fourLineRate, type Play, type Setup, type Snapshot, TIMINGS } from '@longbar/engine';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { digits, formatDuration, formatPercent } from '../text/describe';
import { type Context2D, fill } from './draw/canvas';
import { WHITE } from './draw/palette';
import { type Feed, Figure, LivePicture } from './live';
import type { Display } from './stage';

interface GameProps {
  feed: Feed<Snapshot>;
  setup: Setup;
}

interface CounterProps {
  feed: Feed<Snapshot>;
  name: 'top' | 'score' | 'lines' | 'level' | 'time';
  text(snapshot: Snapshot): string;
}

export function Counter({ feed, name, text }: CounterProps): ReactElement {
  const { t } = useTranslation();
  return (
    <div className="counter">
      <span className="label">{t(`stage.${name}`)}</span>
      <Figure feed={feed} name={name} text={text} />
    </div>
  );
}

export function scoreText({ score }: Pick<Snapshot, 'score'>): string {
  return digits(score, 6);
}

export function levelText({ level }: Snapshot): string {
  return digits(level, 2);
}

/** The figure that decides a game: the score or, in mode B, the lines to go. */
export function MainFigure({ feed, setup: { mode, rules } }: GameProps): ReactElement {
  const toGo = ({ lines }: Snapshot): string => String(Math.max(0, rules.goal - lines));
  return mode === 'A' ? (
    <Figure feed={feed} name="score" text={scoreText} />
  ) : (
    <Figure feed={feed} name="lines" text={toGo} />
  );
}

/** The lines cleared or, in mode B, the lines to go, which are then the largest figure on the stage. */
export function Lines({ feed, setup }: GameProps): ReactElement {
  const { t } = useTranslation();
  if (setup.mode === 'A') return <Counter feed={feed} name="lines" text={({ lines }) => digits(lines, 3)} />;
  return (
    <div className="goal">
      <span className="note">{t('match.toGo')}</span>
      <MainFigure feed={feed} setup={setup} />
    </div>
  );
}

/** The time that is left, in a game that has a limit. */
export function TimeLeft({ feed, setup: { limit, region } }: GameProps): ReactElement | null {
  if (!limit) return null;
  const text = ({ frame }: Snapshot): string =>
    formatDuration(Math.ceil((limit - frame) / TIMINGS[region].framesPerSecond - 0.01));
  return <Counter feed={feed} name="time" text={text} />;
}

/** A game that runs on this machine, so its full state is known and not only its snapshots. */
export interface OwnGame {
  readonly feed: Feed<Snapshot>;
  readonly play: Play;
}

const UNLIT = '#404048';
const METER_WIDTH = 48;

/** A feed of some number that is read from the game on each frame. */
function reading(own: OwnGame, read: (play: Play) => number): Feed<number> {
  return { get: () => read(own.play), listen: own.feed.listen };
}

export function LabelledFigure({ label, children }: { label: string; children: ReactElement }): ReactElement {
  return (
    <div className="reading">
      <span className="note">{label}</span>
      {children}
    </div>
  );
}

interface SharedProps extends GameProps {
  display: Display;
}

/** The statistics that any snapshot carries. */
export function SharedStatistics({ feed, setup, display }: SharedProps): ReactElement {
  const { t } = useTranslation();
  const linesBefore = setup.start?.lines ?? 0;
  return (
    <>
      <LabelledFigure label={t('statistics.fourLineRate')}>
        <Figure
          feed={feed}
          text={({ fourLines, lines }) => formatPercent(fourLineRate(fourLines, lines - linesBefore))}
        />
      </LabelledFigure>
      {display.showExpert && (
        <LabelledFigure label={t('statistics.drought')}>
          <Figure
            feed={feed}
            text={({ drought }) => String(drought)}
            tone={({ drought }) => (drought >= DROUGHT_WARNING ? 'bad' : '')}
          />
        </LabelledFigure>
      )}
    </>
  );
}

export function OwnStatistics({ own }: { own: OwnGame }): ReactElement {
  const { t } = useTranslation();
  const figures = {
    burn: () => String(own.play.statistics.burn),
    tapRate: () => own.play.statistics.tapRate.toFixed(1),
    transition: () => String(own.play.statistics.transition ?? '-'),
  };
  return (
    <>
      {(['burn', 'tapRate', 'transition'] as const).map((name) => (
        <LabelledFigure key={name} label={t(`statistics.${name}`)}>
          <Figure feed={own.feed} text={figures[name]} />
        </LabelledFigure>
      ))}
    </>
  );
}

function drawPad(context: Context2D, held: number): void {
  const lit = (button: number, colour = WHITE): string => (held & button ? colour : UNLIT);
  fill(context, UNLIT, 5, 5, 5, 5);
  fill(context, lit(Button.hardDrop), 5, 0, 5, 5);
  fill(context, lit(Button.left), 0, 5, 5, 5);
  fill(context, lit(Button.right), 10, 5, 5, 5);
  fill(context, lit(Button.down), 5, 10, 5, 5);
  fill(context, lit(Button.hold), 19, 8, 7, 3);
  for (const [x, button] of [
    [30, Button.counterClockwise],
    [40, Button.clockwise],
  ] as const) {
    fill(context, lit(button, '#f83800'), x + 1, 5, 6, 8);
    fill(context, lit(button, '#f83800'), x, 6, 8, 6);
  }
}

function drawCharge(
  context: Context2D,
  charge: number,
  { fullCharge, chargeAfterRepeat }: Play['game']['timing'],
): void {
  const width = METER_WIDTH / fullCharge;
  const colour = charge >= chargeAfterRepeat ? '#58d854' : '#fca044';
  for (let unit = 0; unit < fullCharge; unit++)
    fill(context, unit < charge ? colour : UNLIT, unit * width, 0, width - 1, 4);
}

/** The input display and the auto-shift meter, as far as the settings show them. */
export function InputMeters({ own, display }: { own: OwnGame; display: Display }): ReactElement | null {
  const { t } = useTranslation();
  const { showInputs, showCharge } = display;
  if (!(showInputs || showCharge)) return null;
  const picture = { width: METER_WIDTH, same: Object.is };
  return (
    <div className="panel meters">
      {showInputs && (
        <LivePicture
          {...picture}
          height={15}
          label={t('settings.showInputs')}
          feed={reading(own, ({ game }) => game.held)}
          draw={drawPad}
        />
      )}
      {showCharge && (
        <LivePicture
          {...picture}
          height={4}
          label={t('settings.showCharge')}
          feed={reading(own, ({ game }) => game.charge)}
          draw={(context, charge) => drawCharge(context, charge, own.play.game.timing)}
        />
      )}
    </div>
  );
}
