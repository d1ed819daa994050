import { DEFAULT_PLAN } from './model/options';
import { TestRoom } from './room.fixture';

/** A room in which so many have gathered, named P1, P2 and so on. P1 is the host. They are seeded in that order. */
export function gathered(format, count, { plan, ...terms } = {}) {
  const room = new TestRoom({ plan: { ...DEFAULT_PLAN, format, seeding: 'hand', ...plan }, ...terms });
  const players = Array.from({ length: count }, (_, index) => room.join(`P${index + 1}`));
  return { room, players, host: players[0] };
}

export function started(format, count, terms) {
  const event = gathered(format, count, terms);
  event.host.send({ type: 'event', action: 'start' });
  return event;
}

/** The open matches, such as `P1-P4`. */
export function pairings(room) {
  return room.state.matches.map(({ players }) => room.names(players).join('-'));
}

export function keyOf(room, player) {
  return room.state.matches.find(({ players }) => players.includes(player.id)).key;
}

/** A whole race, in which each plays for longer, and so does better, than the next. */
export function runRace(room, racers) {
  room.start(...racers);
  for (const [index, racer] of racers.entries()) racer.playTo(40 * (racers.length - index)).finish();
  room.pass(250 * racers.length);
}

export function table(room) {
  return room.results.standings.map(({ place, name }) => `${place} ${name}`);
}
