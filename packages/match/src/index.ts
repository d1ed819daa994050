export type { ClientRound } from './client/client-round';
export type { ConnectOptions, DisconnectReason, SavedGame } from './client/connection';
export * from './client/keep-ready';
export * from './client/room-client';
export * from './deprecated';
export * from './protocol/announcement';
export * from './protocol/event';
export * from './protocol/game-schemas';
export * from './protocol/limits';
export * from './protocol/link';
export * from './protocol/messages';
export * from './protocol/names';
export * from './protocol/options';
export * from './protocol/rivals';
export * from './protocol/room-view';
export * from './protocol/seat';
export * from './protocol/without-sleep';
export * from './replay/replay';
export {
  type Consequences,
  consequencesOf,
  type MatchInPlay,
  withLatecomer,
  withRuling,
  withSeed,
} from './room/formats/changes';
export { pointsIn } from './room/formats/cup';
export type { DuelFixture, Fixture, RaceFixture, Standing } from './room/formats/fixture';
export * from './room/formats/formats';
export * from './room/formats/results';
export * from './room/judge';
export { parseRoom, SAVED_ROOM_VERSION, type SavedRoom, type SavedRoomFault } from './room/saved-room';
export type { RoomTerms } from './room/state';
export * from './server/local-dial';
export * from './server/room-server';
