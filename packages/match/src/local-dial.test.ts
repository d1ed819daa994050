import { expect, test } from 'vitest';
import { Client } from './client';
import { localDial } from './local-dial';
import { TestRoom } from './room.fixture';

test('clients in the room’s own program join, leave, and hear that it has closed', () => {
  const room = new TestRoom();
  const post = [];
  const deliver = () => {
    while (post.length > 0) post.shift()();
  };
  const dial = localDial(room.keeper, (letter) => post.push(letter));
  const [ann, bob] = ['Ann', 'Bob'].map(
    (name) => new Client({ dial, address: '', now: () => 0, introduction: { name } }),
  );
  deliver();
  expect(room.names(bob.state.visit.room.seats)).toEqual(['Ann', 'Bob']);
  bob.leave();
  deliver();
  expect(ann.state.visit.room.members).toHaveLength(1);
  room.keeper.close();
  deliver();
  expect(ann.state.farewell).toEqual({ reason: 'closed' });
});
