import {
  type HistoryMessage,
  LIMITS,
  otherSeat,
  type RoomClient,
  type RoomPhase,
  SEATS,
  type Seat,
  type Verdict,
} from '@longbar/match';
import { roundPrefix } from '../../storage/events';
import type { PastGame } from '../../storage/history';
import type { Services } from '../../ui/services';

type Settlement = HistoryMessage['settled'][number];

/** The same on every machine, so that two players can speak of one game. */
export function gameId(room: string, round: number, seat: Seat | 'watched' | `racer${number}`): string {
  return roundPrefix(room, round) + seat;
}

function opponentsId(id: string): string | null {
  const [, game, seat] = /^(.+-\d+)-([01])$/.exec(id) ?? [];
  return game ? `${game}-${1 - Number(seat)}` : null;
}

export function outcomeAt(seat: Seat, { winner, reason, results }: Verdict): Omit<Settlement, 'id'> {
  const outcome = winner === null ? 'drawn' : winner === seat ? 'won' : 'lost';
  return { outcome, reason, scores: [results[seat].score, results[otherSeat(seat)].score] };
}

/** How the opponent's game `id` ended, going by the player's own row for it. */
function answerFor(games: readonly PastGame[], id: string): Settlement[] {
  const ownId = opponentsId(id);
  const own = games.find((game) => game.id === ownId);
  if (!own || own.outcome === 'unknown') return [];
  const outcome = ({ won: 'lost', lost: 'won', drawn: 'drawn' } as const)[own.outcome];
  return [
    { id, outcome, reason: own.reason === 'host-left' ? 'left' : own.reason, scores: [own.scores[1], own.scores[0]] },
  ];
}

/** Settles the games whose verdict the player missed: from the room if it still knows, or else from the opponent's history. */
export function settleUnfinished(history: Services['history'], client: RoomClient): void {
  let heardBy: number[] = [];
  const unfinished = (): string[] =>
    history.value.games.flatMap(({ id, outcome }) => (outcome === 'unknown' && opponentsId(id) ? id : []));

  function settle(settlements: Settlement[]): void {
    if (!settlements.some(({ id }) => unfinished().includes(id))) return;
    const settled = (game: PastGame): PastGame => ({ ...game, ...settlements.find(({ id }) => id === game.id) });
    history.update(({ games }) => ({
      games: games.map((game) => (game.outcome === 'unknown' ? settled(game) : game)),
    }));
  }

  function settleBy(room: string, phase: RoomPhase | undefined): void {
    if (phase?.kind !== 'result') return;
    settle(SEATS.map((seat) => ({ id: gameId(room, phase.round.id, seat), ...outcomeAt(seat, phase.verdict) })));
  }

  client.onHistory = (message) => {
    settle(message.settled);
    const settled = message.unfinished.flatMap((id) => answerFor(history.value.games, id));
    if (settled.length > 0) client.send({ type: 'history', unfinished: [], settled });
  };

  client.subscribe(() => {
    const { id, room } = client.membership ?? {};
    if (!room?.id) return;
    for (const phase of [client.lastResult, room.phase]) settleBy(room.id, phase);
    const others = room.members.filter((member) => member.id !== id && member.connected && !member.cpu);
    const listeners = client.status.kind === 'present' ? others.map((member) => member.id) : [];
    const asked = listeners.some((other) => !heardBy.includes(other)) ? unfinished().slice(0, LIMITS.historyGames) : [];
    heardBy = listeners;
    if (asked.length > 0) client.send({ type: 'history', unfinished: asked, settled: [] });
  });
}
