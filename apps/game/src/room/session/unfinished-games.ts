import { gameId, isOver, type KeptVerdict, LIMITS, otherSeat, type RoomClient, SEATS, type Seat } from '@longbar/match';
import type { PastGame } from '../../storage/history';
import type { Services } from '../../ui/services';

type Outcome = Pick<PastGame, 'outcome' | 'reason' | 'scores'>;

export function outcomeAt(seat: Seat, { winner, reason, scores }: Omit<KeptVerdict, 'round'>): Outcome {
  const outcome = winner === null ? 'drawn' : winner === seat ? 'won' : 'lost';
  return { outcome, reason, scores: [scores[seat], scores[otherSeat(seat)]] };
}

/** Asks the room about the games whose end the player missed. A game that counts for nobody leaves the history. */
export function settleUnfinished(history: Services['history'], client: RoomClient): void {
  client.on.verdicts = ({ verdicts, voided }) => {
    const room = client.membership?.room.id ?? '';
    const outcomes = new Map<string, Outcome | null>();
    for (const seat of SEATS) {
      for (const verdict of verdicts) outcomes.set(gameId(room, verdict.round, seat), outcomeAt(seat, verdict));
      for (const round of voided) outcomes.set(gameId(room, round, seat), null);
    }
    const settled = (game: PastGame): PastGame[] => {
      const outcome = game.outcome === 'unknown' ? outcomes.get(game.id) : undefined;
      return outcome === null ? [] : [{ ...game, ...outcome }];
    };
    if (outcomes.size > 0) history.update(({ games }) => ({ games: games.flatMap(settled) }));
  };

  let askedWhile: string | undefined;
  client.subscribe(() => {
    const room = client.status.kind === 'present' ? client.membership?.room : undefined;
    // The answer can differ only on a new link, or once a round has ended.
    const running = room?.matches.flatMap(({ key, playing }) => (playing ? key : [])).join();
    if (running === askedWhile) return;
    askedWhile = running;
    if (!room) return;
    const inPlay = room.round && !isOver(room.round) ? room.round.id : null;
    const rounds = history.value.games
      .filter(({ id, outcome }) => outcome === 'unknown' && id.startsWith(`${room.id}-`))
      .map(({ id }) => Number(id.split('-').at(-2)))
      .filter((round) => Number.isSafeInteger(round) && round > 0 && round !== inPlay);
    if (rounds.length > 0) client.send({ type: 'verdicts', rounds: rounds.slice(0, LIMITS.verdictsAsked) });
  });
}
