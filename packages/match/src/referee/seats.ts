import { isBetweenGames, MOST_STANDINGS, memberOf, type Room, seatOf } from '../room';
import { otherSeat, SEATS } from '../seat';
import type { RefereeState, Turn } from './state';

export function wantSeat({ state }: Turn, id: number): void {
  const { room } = state;
  if (seatOf(room, id) === null && !room.queue.includes(id)) room.queue.push(id);
  fillSeats(room);
}

/** A seat in a running game stays its player's until the verdict. One given up within a series loses that series. */
export function giveUpPlace({ state }: Turn, id: number): void {
  const { room } = state;
  if (room.queue.includes(id)) room.queue = room.queue.filter((waiting) => waiting !== id);
  const seat = seatOf(room, id);
  if (seat === null || !isBetweenGames(room)) return;
  const leaver = memberOf(room, id);
  const stayer = memberOf(room, room.seats[otherSeat(seat)]);
  if (leaver && stayer && room.wins.some((wins) => wins > 0)) recordSeries(room, stayer.name, leaver.name);
  room.seats[seat] = null;
  restartSeries(state);
  fillSeats(room);
}

/** Frees the seats of those who have gone, and moves the queue up. */
export function fillSeats(room: Room): void {
  if (!isBetweenGames(room)) return;
  for (const seat of SEATS) {
    if (!memberOf(room, room.seats[seat]))
      room.seats[seat] = room.queue.length > 0 ? (room.queue.shift() ?? null) : null;
  }
}

export function restartSeries(state: RefereeState): void {
  state.room.wins = [0, 0];
  state.seriesSeed = null;
  clearReadiness(state.room);
}

export function clearReadiness(room: Room): void {
  for (const member of room.members) member.ready = false;
}

/** By name, so that someone who leaves and comes back keeps the evening's record. */
export function recordSeries(room: Room, winner: string, loser: string): void {
  for (const name of [winner, loser]) {
    if (!room.standings.some((row) => row.name === name)) room.standings.push({ name, wins: 0, losses: 0 });
  }
  for (const row of room.standings) {
    if (row.name === winner) row.wins += 1;
    if (row.name === loser) row.losses += 1;
  }
  room.standings = room.standings.sort((a, b) => b.wins - a.wins || a.losses - b.losses).slice(0, MOST_STANDINGS);
}
