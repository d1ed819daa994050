export type { ClientRound } from './client/client-round';
export type { ConnectOptions, DisconnectReason, SavedGame } from './client/connection';
export * from './client/keep-ready';
export * from './client/room-client';
export { winsBefore } from './formats/bracket';
export { placesOf } from './formats/corrections';
export {
  activeEntrants,
  type DuelFixture,
  type Fixture,
  isPending,
  type Source,
  type Standing,
} from './formats/fixture';
export * from './formats/formats';
export * from './formats/length';
export * from './formats/level-pick';
export * from './formats/results';
export * from './formats/rulings';
export {
  attemptsOf,
  awaitsSeeds,
  fieldSizeOf,
  hasWindow,
  isQualifying,
  isSeeded,
  isWindowOpen,
  type Qualifier,
  rankWindow,
  scoreWindow,
  seedsFromWindow,
  type WindowScore,
} from './formats/window';
export * from './model/event';
export * from './model/game-schemas';
export * from './model/handicap';
export * from './model/json';
export * from './model/limits';
export * from './model/match';
export * from './model/names';
export * from './model/options';
export * from './model/party';
export * from './model/person';
export type { Ruling } from './model/ruling';
export * from './model/seat';
export * from './model/verdict';
export * from './model/window';
export { isNgf, NGF_EXTENSION, NGF_NAME } from './ngf/recognise';
export * from './protocol/announcement';
export * from './protocol/link';
export * from './protocol/messages';
export * from './protocol/rivals';
export * from './protocol/version';
export * from './protocol/view';
export * from './protocol/without-sleep';
export * from './replay/replay';
export * from './replay/replay-format';
export * from './replay/replay-text';
export { chaseOf, type Decision, judgeRace } from './room/judge';
export type { RoomTerms } from './room/opening';
export { formatRoom, parseRoom, SAVED_ROOM_VERSION, type SavedRoom, type SavedRoomFault } from './saved/saved-room';
export type { EventRecord, Keeper } from './server/keeping';
export * from './server/local-dial';
export * from './server/room-server';
