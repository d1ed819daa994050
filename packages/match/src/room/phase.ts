import type { Result } from '@longbar/engine';
import type { Player, RoomPhase, Round, Verdict } from '../protocol/room-view';
import { forSeats, type Pair } from '../protocol/seat';
import { indexIn, type PlayerState, type RoundState } from './state';

/** Which of a round's players a member sees in the two seats. A racer sees itself, and then its neighbour. */
export function seatsShown(round: { race: boolean; players: Player[] }, member: number | null): Pair<number> {
  const own = round.race ? Math.max(0, indexIn(round, member)) : 0;
  return [own, (own + 1) % round.players.length];
}

/** How two racers did against each other. */
function verdictBetween({ players }: RoundState, places: Pair<number>, results: Pair<Result>): Verdict {
  const winner = places[0] === places[1] ? null : places[0] < places[1] ? 0 : 1;
  const byGoal = winner !== null && results[winner].ending === 'cleared';
  const reason = winner === null ? 'level' : players[0].setup.mode === 'A' ? 'score' : byGoal ? 'goal' : 'lines';
  const wins = forSeats((seat) => Number(seat === winner));
  return { winner, reason, results, bonus: 0, wins, seriesOver: true, seriesWinner: winner };
}

/** A round as one member is told of it. */
export function phaseOf(state: RoundState, member: number | null): RoomPhase {
  const { id, attacks, firstTo, oneControl, race, players, step } = state;
  const seats = seatsShown(state, member);
  const inSeats = <Value>(list: readonly Value[]): Pair<Value> => forSeats((seat) => list[seats[seat]] as Value);
  const shown = <Value>(read: (player: PlayerState) => Value): Pair<Value> => inSeats(players.map(read));
  const round: Round = {
    id,
    players: shown(({ id, name, setup }) => ({ id, name, setup })),
    attacks,
    firstTo,
    ...(oneControl && { oneControl }),
    ...(race && { racers: players.map(({ id, name }) => ({ id, name })) }),
  };
  if (step.kind === 'ranked')
    return { kind: 'result', round, verdict: verdictBetween(state, inSeats(step.places), inSeats(step.results)) };
  if (step.kind !== 'playing') return { ...step, round };
  const { pause } = step;
  return {
    kind: 'playing',
    round,
    pause: pause && { ...pause, by: pause.by === seats[0] ? 0 : 1, ...(race && { racer: players[pause.by]?.id }) },
    pausesLeft: shown(({ pausesLeft }) => pausesLeft),
    behind: shown(({ behind }) => behind),
  };
}
