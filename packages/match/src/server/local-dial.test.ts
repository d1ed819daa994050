import { expect, test } from 'vitest';
import { RoomClient } from '../client/room-client';
import { TestRoom } from '../room.fixture';
import { localDial } from './local-dial';

test('clients in the room’s own program join, leave, and hear that it has closed', () => {
  const room = new TestRoom();
  const post = [];
  const deliver = () => {
    while (post.length > 0) post.shift()();
  };
  const dial = localDial(room.server, (letter) => post.push(letter));
  const [ann, bob] = ['Ann', 'Bob'].map(
    (name) => new RoomClient({ dial, address: '', now: () => 0, introduction: { name } }),
  );
  deliver();
  expect(room.names(bob.membership.room.matches[0].players)).toEqual(['Ann', 'Bob']);
  bob.leave();
  deliver();
  expect(ann.membership.room.members).toHaveLength(1);
  room.server.close();
  deliver();
  expect(ann.status.cause).toEqual({ reason: 'closed' });
});
