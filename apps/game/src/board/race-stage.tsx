import type { Snapshot } from '@longbar/engine';
import { computed, type ReadableAtom } from 'nanostores';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { CompactLayout, compactSize } from './compact-layout';
import { GRID_GAP } from './grid-size';
import { HandicapTag } from './handicap-tag';
import { HINTS_HEIGHT, LAYOUT } from './layout';
import { Figure } from './live';
import { Counter, Lines, levelText, scoreText, TimeLeft } from './panels';
import type { Size } from './scale';
import { Stage, type StageProps, type StageRoom } from './stage';
import { Previews, Well } from './well';
import { placeText, type Racer, WellGrid } from './well-grid';
import { fitCell, wellSize } from './well-size';

interface Props extends Pick<StageProps, 'display' | 'touchButtons'> {
  hidden: boolean;
  /** `brief` is true where the footer has no room for the keys. */
  footer(brief: boolean): ReactNode;
}

/** The smallest stage for a grid. More wells get a stage of more pixels, which makes the lettering smaller. */
function gridRoom(count: number, touch: boolean): { width: number; height: number } {
  if (touch) return { width: 300, height: 180 };
  if (count <= 4) return { width: 360, height: 220 };
  return count <= 16 ? { width: 480, height: 270 } : { width: 620, height: 350 };
}

/** A clock follows the game that has come furthest, since the others may have ended. */
export function useFurthest(feeds: readonly ReadableAtom<Snapshot>[]): ReadableAtom<Snapshot> {
  return useMemo(
    () => computed([...feeds], (...snapshots) => snapshots.reduce((a, b) => (b.frame > a.frame ? b : a))),
    [feeds],
  );
}

/** Every well of a race at one size: for watchers, and for several people at one machine. */
export function RaceGridStage({
  racers,
  feeds,
  hidden,
  footer,
  ...stage
}: Props & { racers: readonly Racer[]; feeds: readonly ReadableAtom<Snapshot>[] }): ReactElement {
  const setup = racers[0]?.setup;
  const furthest = useFurthest(feeds);
  const wide = gridRoom(racers.length, stage.display.touch);
  const narrow = { width: wide.height, height: wide.width };
  return (
    <Stage {...stage} wide={wide} narrow={narrow} footed={{ wide: true, narrow: true }}>
      {(isNarrow, { width, height, scale }) => (
        <>
          <WellGrid
            {...{ racers, scale, hidden }}
            display={stage.display}
            space={{ width: width - 2 * GRID_GAP, height: height - HINTS_HEIGHT - 2 * GRID_GAP }}
            isPlayedIn={racers.length <= 4}
          />
          <div className="race-foot">
            {footer(isNarrow)}
            {setup && <TimeLeft feed={furthest} setup={setup} />}
          </div>
        </>
      )}
    </Stage>
  );
}

export interface RivalsPlace {
  space: Size;
  scale: number;
  /** There is room for only one rival. */
  single?: boolean;
  brief?: boolean;
}

interface RacerProps extends Props {
  own: Racer;
  /** The rivals' wells, for so much space. */
  rivals(place: RivalsPlace): ReactNode;
  /** The number of racers. */
  count: number;
}

/** A racer's own well at full size, its place, and its nearest rivals. */
export function RacerStage({ own, rivals, count, hidden, footer, ...stage }: RacerProps): ReactElement {
  const { t } = useTranslation();
  const { display } = stage;
  const { feed, setup, prediction } = own;
  const banner = (
    <>
      <HandicapTag setup={setup} />
      {own.banner}
    </>
  );
  const { rules, mode } = setup;
  const { rim, raceFacts, raceRivals, matchGap: gap } = LAYOUT;
  const least = wellSize(rules);
  const wellProps = { feed, rules, display, hidden };
  const label = t('match.wellOf', { name: own.name });
  const place = <Figure feed={own.place} name="place" text={(now) => `${placeText(now)}/${count}`} />;
  const lines = <Lines feed={feed} setup={setup} />;
  const level = <Counter feed={feed} name="level" text={levelText} />;

  const full = (room: StageRoom): ReactElement => {
    const height = room.height - HINTS_HEIGHT - GRID_GAP;
    const cell = fitCell(rules, { width: room.width - raceFacts - raceRivals - rim, height: height - rim }, room.scale);
    const well = wellSize(rules, rim, cell);
    const space = {
      width: Math.min(1.5 * raceRivals, room.width - raceFacts - well.width - 4 * gap),
      height: well.height,
    };
    return (
      <>
        <div className="race" data-mode={mode}>
          <div className="column">
            <div className="panel standing">
              <span className="label">{t('stage.place')}</span>
              {place}
            </div>
            <div className="panel facts">
              <Counter feed={feed} name="score" text={scoreText} />
              <Previews {...wellProps} compact={rules.hold} />
              {lines}
              {level}
              <TimeLeft feed={feed} setup={setup} />
            </div>
          </div>
          <Well {...wellProps} prediction={prediction} cell={cell} label={label}>
            {banner}
          </Well>
          {rivals({ space, scale: room.scale })}
        </div>
        {footer(false)}
      </>
    );
  };
  const aroundRival =
    LAYOUT.raceAroundRival + (mode === 'B' ? LAYOUT.compactGoal : 0) + (setup.limit ? LAYOUT.compactRow : 0);
  const compact = (room: StageRoom): ReactElement => (
    <CompactLayout {...wellProps} room={room} prediction={prediction} label={label} banner={banner}>
      <section className="panel own" aria-label={own.name}>
        {mode === 'A' ? <Figure feed={feed} name="score" text={scoreText} /> : lines}
        {place}
        <Previews {...wellProps} compact />
        {mode === 'A' && lines}
        {level}
        <TimeLeft feed={feed} setup={setup} />
      </section>
      {rivals({
        space: { width: LAYOUT.compactColumn, height: room.height - aroundRival },
        scale: room.scale,
        single: true,
        brief: room.height - aroundRival < LAYOUT.raceRivalWithFacts,
      })}
      {footer(true)}
    </CompactLayout>
  );
  const wide = {
    width: raceFacts + least.width + raceRivals + 4 * gap,
    height: Math.max(LAYOUT.raceHeight, least.height) + HINTS_HEIGHT,
  };
  return (
    <Stage {...stage} wide={wide} narrow={compactSize(rules)} footed={{ wide: true, narrow: false }}>
      {(isNarrow, room) => (isNarrow ? compact(room) : full(room))}
    </Stage>
  );
}
