// The names that release 1 exported. Programs written against it keep working; nothing else may import these.
import type { ClientRound } from './client/client-round';
import type { DisconnectReason } from './client/connection';
import { type ClientStatus, RoomClient } from './client/room-client';
import type { Room } from './protocol/room-view';

/** @deprecated Use `ClientRound`. */
export type { ClientRound as Table } from './client/client-round';
/** @deprecated Use `ConnectOptions` and `DisconnectReason`. */
export type { ConnectOptions as Journey, DisconnectReason as Farewell } from './client/connection';
/** @deprecated Use `Announcement`, `announcementOf` and `announcementSchema`. */
export {
  type Announcement as Notice,
  announcementOf as noticeOf,
  announcementSchema as noticeSchema,
} from './protocol/announcement';
/** @deprecated Use `LinkReporter`, `RoomServer` and `SERVER_TICK`. */
export { type LinkReporter as Guest, RoomServer as RoomKeeper, SERVER_TICK as KEEPER_TICK } from './server/room-server';

/** @deprecated Use `Membership`. */
export type Visit = { id: number; room: Room; table: ClientRound | null };

/** @deprecated Use `ClientStatus` and `Membership`. */
export type ClientState =
  | { kind: 'joining'; visit: null }
  | { kind: 'present'; visit: Visit }
  | { kind: 'reconnecting'; visit: Visit; hostSeemsGone: boolean }
  | { kind: 'gone'; visit: Visit | null; farewell: DisconnectReason };

/** @deprecated Use `RoomClient`. */
export class Client extends RoomClient {
  private readonly states = new WeakMap<ClientStatus, ClientState>();

  get state(): ClientState {
    const { status, membership } = this;
    const visit = membership && { id: membership.id, room: membership.room, table: membership.shown };
    const rest = status.kind === 'gone' ? { kind: status.kind, farewell: status.cause } : status;
    const state = this.states.get(status) ?? ({ ...rest, visit } as ClientState);
    this.states.set(status, state);
    return state;
  }
}

/** @deprecated Use `decodeText` of `@longbar/platform`. */
export function encodingOf(bytes: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  return bytes[0] === 0xfe && bytes[1] === 0xff ? 'utf-16be' : 'utf-8';
}
