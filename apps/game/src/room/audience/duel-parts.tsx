// What a match shows at any size.
import type { Rules, Snapshot } from '@longbar/engine';
import { type Pair, type RoomClient, type RoomEvent, type Round, type Seat, scheduleOf } from '@longbar/match';
import type { ReadableAtom } from 'nanostores';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { HandicapTag } from '../../board/handicap-tag';
import type { Size } from '../../board/scale';
import { Banner, PendingRows, Well } from '../../board/well';
import { useDisplay } from '../../ui/services';
import { WellBanner } from '../match/well-banner';
import { championIn } from './direction';

export interface Duel {
  event: RoomEvent;
  round: Round;
  feeds: Pair<ReadableAtom<Snapshot>>;
  /** Only for the screen's first match, of which it knows when a game has stopped arriving. */
  client?: RoomClient;
}

/** Nobody may study a field before the start, or during a pause. */
export function isHidden({ phase }: Round): boolean {
  return phase.kind === 'countdown' || (phase.kind === 'playing' && phase.pause?.count === null);
}

/** The side of the largest cell at which a field fits `space`, which is a whole number of the screen's pixels. */
export function cellFor(field: Rules, space: Size, scale: number): number {
  return Math.max(1, Math.floor(scale * Math.min(space.width / field.width, space.height / field.height))) / scale;
}

/** A player's name, after the seed if the event has seeds. */
export function Entrant({ event, round, seat }: Duel & { seat: Seat }): ReactElement {
  const { t } = useTranslation();
  const { id, name } = round.players[seat];
  const seed = event.plan.format === 'winner-stays' ? 0 : scheduleOf(event).seeds.indexOf(id) + 1;
  return (
    <h3>
      {seed > 0 && <span data-figure="seed">{t('audience.seed', { seed })}</span>} <bdi>{name}</bdi>
    </h3>
  );
}

export function DuelWell({
  event,
  round,
  feeds,
  client,
  seat,
  cell,
}: Duel & { seat: Seat; cell: number }): ReactElement {
  const { t } = useTranslation();
  const { name, setup } = round.players[seat];
  const well = { feed: feeds[seat], rules: setup.rules, display: useDisplay(), hidden: isHidden(round) };
  return (
    <Well {...well} cell={cell} label={t('match.wellOf', { name })}>
      <HandicapTag setup={setup} />
      {round.attacks && <PendingRows {...well} />}
      {championIn(event, round) === seat ? (
        <Banner tone="warning">{t('audience.champion')}</Banner>
      ) : (
        <WellBanner client={client} phase={round.phase} seat={seat} />
      )}
    </Well>
  );
}
