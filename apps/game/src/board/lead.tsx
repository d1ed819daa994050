import { fourLineClearsTo, type Setup, type Snapshot } from '@longbar/engine';
import { chaseOf, forSeats, otherSeat, type Pair, type Seat, type Several } from '@longbar/match';
import { type ReactElement, useRef, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { formatNumber } from '../text/describe';
import type { Feed } from './live';
import type { ShownRace } from './race-panels';
import './lead.css';

/** What the board needs of a round of two, or of its replay. */
export interface ShownDuel {
  players: Several<{ name: string; setup: Setup }>;
  attacks: boolean;
  firstTo: number;
  /** The game in the second seat is a recording, which the first races. */
  replayRace?: ShownRace;
}

function sameTotals(a: Snapshot, b: Snapshot): boolean {
  return a.score === b.score && a.lines === b.lines && a.ending === b.ending;
}

/** Renders only when a total changes, which is once a piece at the most. */
function useTotals(feed: Feed<Snapshot>): Snapshot {
  const totals = useRef(feed.get());
  // React renders an external store's change synchronously, so the total is painted with its frame.
  return useSyncExternalStore(feed.listen, () => {
    if (!sameTotals(totals.current, feed.get())) totals.current = feed.get();
    return totals.current;
  });
}

/** Five digits may fit the panel in the large face, and eight fit only in the small one. */
function Amount({ value }: { value: number }): ReactElement {
  return (
    <span className={value < 100_000 ? 'figure short' : value < 10_000_000 ? 'figure' : 'figure long'}>{value}</span>
  );
}

/** Who is ahead and by how much or, once the leader has topped out, what the other must beat. */
export function Lead({ round, feeds }: { round: ShownDuel; feeds: Pair<Feed<Snapshot>> }): ReactElement {
  const { t } = useTranslation();
  const totals: Pair<Snapshot> = [useTotals(feeds[0]), useTotals(feeds[1])];
  const { mode } = round.players[0].setup;
  const chase = chaseOf({ mode, attacks: round.attacks }, totals);
  if (chase) {
    return (
      <div className="panel lead" data-tone="warning" role="status">
        <span className="note">{t(`match.toBeat.${chase.figure}`)}</span>
        <Amount value={chase.target} />
        <span className="note">{t('match.toGo')}</span>
        <Amount value={chase.toGo} />
      </div>
    );
  }
  const figures = forSeats((seat) => totals[seat][mode === 'A' ? 'score' : 'lines']);
  const leader = figures[0] >= figures[1] ? 0 : 1;
  const trailer = otherSeat(leader);
  const gap = figures[leader] - figures[trailer];
  const clears = fourLineClearsTo(round.players[trailer].setup, totals[trailer], totals[leader].score);
  return (
    <div className="panel lead" data-seat={gap > 0 ? leader : undefined}>
      <span className="note">{t(`match.lead.${mode}`)}</span>
      <span className="figure arrow" aria-hidden>
        {gap === 0 ? '=' : '↓'}
      </span>
      <Amount value={gap} />
      {mode === 'A' && (
        <div className="in-clears">
          <span className="note">{t('match.leadClears')}</span>
          <span className="figure">{formatNumber(clears, 1)}</span>
        </div>
      )}
    </div>
  );
}

/** How far the player in `seat` is ahead or behind, in one line. */
export function OwnLead({
  round,
  feeds,
  seat,
}: {
  round: ShownDuel;
  feeds: Pair<Feed<Snapshot>>;
  seat: Seat;
}): ReactElement {
  const totals: Pair<Snapshot> = [useTotals(feeds[0]), useTotals(feeds[1])];
  const figure = round.players[seat].setup.mode === 'A' ? 'score' : 'lines';
  const gap = totals[seat][figure] - totals[otherSeat(seat)][figure];
  return (
    <p className="note">
      <span data-tone={gap < 0 ? 'bad' : 'good'}>{gap > 0 ? `+${gap}` : gap < 0 ? gap : '='}</span>
    </p>
  );
}

/** Once the leader has topped out, what the other still needs, for a layout with no room for `Lead`. */
export function ToGo({ round, feeds }: { round: ShownDuel; feeds: Pair<Feed<Snapshot>> }): ReactElement | null {
  const { t } = useTranslation();
  const totals: Pair<Snapshot> = [useTotals(feeds[0]), useTotals(feeds[1])];
  const chase = chaseOf({ mode: round.players[0].setup.mode, attacks: round.attacks && !round.replayRace }, totals);
  if (!chase) return null;
  return (
    <p className="to-go" data-tone="warning" role="status">
      <span className="note">{t('match.toGo')}</span>
      <span className="figure" data-length={String(chase.toGo).length}>
        {chase.toGo}
      </span>
    </p>
  );
}
