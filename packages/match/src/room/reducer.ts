import { produce } from 'immer';
import type { Forfeit } from '../model/verdict';
import type { Command, Refusal } from '../protocol/messages';
import { type Arrival, admit } from './admission';
import { obey } from './commands';
import { closeRoom, dismissOverdue, leave } from './departure';
import { makeWay, tendFriendlies } from './friendlies';
import { tendHostRole } from './host-role';
import { runRounds } from './match';
import { pairPlayers } from './pairing';
import { takeRosterFile } from './roster';
import { moveSpotlight } from './spotlight';
import { startReadyMatches } from './starting';
import {
  type Draft,
  findMember,
  loseLink,
  type Observed,
  type Output,
  presenceOf,
  type RoomState,
  runningRounds,
} from './state';
import { callToStations } from './stations';
import { waitingForTurn } from './turns';
import { runWindow } from './window';

export type RoomInput =
  | ({ type: 'hello' } & Arrival)
  | { type: 'command'; member: number; command: Command }
  /** The member's link is gone, and was last heard at `since`. */
  | { type: 'drop'; member: number; since: number }
  /** The member's link broke one of the room's limits. */
  | { type: 'breach'; member: number; reason: Refusal }
  /** `player` is an index into the round's players. */
  | { type: 'checked'; round: number; player: number; fault: Forfeit | null }
  | { type: 'roster'; names: readonly string[] }
  /** Time has passed, or snapshots have decided a round. */
  | { type: 'time' }
  | { type: 'close' };

/** The room after one input, and what the server must do about it. `before` is left as it was. */
export function reduce(
  before: RoomState,
  input: RoomInput,
  observed: Observed,
): { state: RoomState; outputs: Output[] } {
  const outputs: Output[] = [];
  const state = produce(before, ({ saved, live }) => {
    const draft = { ...observed, saved, live, outputs };
    handle(draft, input);
    if (live.closed) return;
    runRounds(draft);
    runWindow(draft);
    pairPlayers(draft);
    // A match that has just been called may need the device of a friendly.
    tendFriendlies(draft);
    do callToStations(draft, waitingForTurn(draft));
    while (makeWay(draft));
    tendHostRole(draft);
    startReadyMatches(draft);
    moveSpotlight(draft);
  });
  return { state, outputs };
}

function handle(draft: Draft, input: RoomInput): void {
  if (input.type === 'hello') admit(draft, input);
  else if (input.type === 'time') dismissOverdue(draft);
  else if (input.type === 'roster') takeRosterFile(draft, input.names);
  else if (input.type === 'close') closeRoom(draft);
  else if (input.type === 'checked') {
    const player = runningRounds(draft).find(({ id }) => id === input.round)?.players[input.player];
    if (player)
      Object.assign(player, input.fault ? { recording: 'refuted', forfeit: input.fault } : { recording: 'checked' });
  } else {
    const member = findMember(draft, input.member);
    if (!member) return;
    if (input.type === 'drop') loseLink(presenceOf(draft, member), input.since);
    else if (input.type === 'breach') leave(draft, member, input.reason);
    else obey(draft, member, input.command);
  }
}
