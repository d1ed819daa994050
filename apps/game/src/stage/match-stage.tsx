import type { Snapshot } from '@longbar/engine';
import { type Pair, SEATS, type Seat, type Table } from '@longbar/match';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CELL } from '../draw/canvas';
import { previewRows } from '../draw/draw-block';
import { useSettings } from '../stored/files';
import { HINTS_HEIGHT } from './control-hints';
import { Counter, levelText, linesText, scoreText } from './counters';
import { Lead } from './lead';
import { type Feed, Figure } from './live';
import { InputMeters, SharedStatistics } from './meters';
import { Stage } from './stage';
import { PendingRows, Previews, Well, wellSize } from './well';

/** In the game's own pixels, as `match.css` lays them out. */
const WIDE = { side: 46, middle: 60, header: 35, leastWell: 168 };
const NARROW = { leastSide: 108, header: 29, strip: 23, middle: 20 };

interface Props extends Pick<ComponentProps<typeof Stage>, 'touch'> {
  table: Table;
  feeds: Pair<Feed<Snapshot>>;
  wins: Pair<number>;
  hidden: boolean;
  /** Marks the player's own side, where that is not obvious. */
  markOwn: boolean;
  /** Words to lay over a well. */
  banner(seat: Seat): ReactNode;
  footer(narrow: boolean): ReactNode;
}

/** Two equal wells. The seats keep their sides on every screen, so people can point. */
export function MatchStage({ table, feeds, wins, hidden, markOwn, banner, footer, touch }: Props): ReactElement {
  const { t } = useTranslation();
  const { showStatistics } = useSettings();
  const { round, own } = table;
  const { rules } = round.players[0].setup;
  const well = wellSize(rules);
  const wide = {
    width: 2 * (well.width + WIDE.side + 2) + WIDE.middle + 8,
    height: WIDE.header + Math.max(WIDE.leastWell, well.height) + HINTS_HEIGHT,
  };
  const narrow = {
    width: 2 * Math.max(NARROW.leastSide, well.width) + 4,
    height: NARROW.header + NARROW.strip + previewRows(rules) * CELL + well.height + NARROW.middle + HINTS_HEIGHT,
  };
  return (
    <Stage wide={wide} narrow={narrow} touch={touch}>
      {(isNarrow) => (
        <>
          <div className="match">
            {SEATS.map((seat) => {
              const { name, setup } = round.players[seat];
              const feed = feeds[seat];
              return (
                <section key={seat} className="side" data-seat={seat} aria-label={name}>
                  <div className="panel header" data-own={markOwn && own?.seat === seat}>
                    <h1 className="label">
                      <bdi>{name}</bdi>
                    </h1>
                    <Figure feed={feed} name="score" text={scoreText} />
                  </div>
                  <div className="panel facts">
                    <Previews feed={feed} rules={rules} hidden={hidden} />
                    <Counter feed={feed} name="lines" text={(snapshot) => linesText(setup, snapshot)} />
                    <Counter feed={feed} name="level" text={levelText} />
                    {showStatistics && !isNarrow && !(rules.hold && previewRows(rules) > 2) && (
                      <SharedStatistics feed={feed} />
                    )}
                  </div>
                  <div className="well-place" style={{ width: well.width }}>
                    <Well feed={feed} rules={rules} hidden={hidden} label={t('match.wellOf', { name })}>
                      {round.attacks && <PendingRows feed={feed} rules={rules} />}
                      {banner(seat)}
                    </Well>
                  </div>
                </section>
              );
            })}
            <div className="column middle">
              <div className="panel series">
                <span className="figure" data-figure="wins">{`${wins[0]}-${wins[1]}`}</span>
                <span className="note">{t('describe.firstTo', { wins: round.firstTo })}</span>
              </div>
              <Lead round={round} feeds={feeds} />
              {own && !isNarrow && <InputMeters own={{ feed: feeds[own.seat], play: own.play }} />}
            </div>
          </div>
          {footer(isNarrow)}
        </>
      )}
    </Stage>
  );
}
