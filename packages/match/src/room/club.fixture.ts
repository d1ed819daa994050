import { gathered } from '../event.fixture';

/** The first laptop is the host's. Everyone on the roster has been checked in. */
export function club(format, people, seats, terms) {
  const { room } = gathered(format, 0, terms);
  const laptops = seats.map((_, index) => room.join(`L${index + 1}`, { device: `laptop${index}` }));
  const [host] = laptops;
  host.send({ type: 'roster', names: Array.from({ length: people }, (_, index) => `P${index + 1}`) });
  for (const [index, { id }] of laptops.entries()) host.send({ type: 'lend', member: id, seats: seats[index] });
  for (const { id } of room.state.members.filter(({ listed }) => listed))
    laptops.at(-1).send({ type: 'check-in', member: id });
  return { room, laptops, host };
}

export const calls = (room) => room.state.stations.map(({ guests }) => room.names(guests).join('+'));
export const start = (host) => host.rule({ type: 'event', action: 'start' });

/** Each station opens a link for each of its guests, as its page does. By name. */
export function sitDown(room, laptops) {
  const guests = room.state.stations.flatMap(({ keeper, guests }) =>
    guests.map((guest) => room.join('', { guest, device: laptops.find(({ id }) => id === keeper).device })),
  );
  return Object.fromEntries(guests.map((guest) => [room.names([guest.id])[0], guest]));
}
