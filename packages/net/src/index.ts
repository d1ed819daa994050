export { lanAddresses } from './adapters';
export { formatAddress, parseAddress } from './address';
export { dial } from './dial';
export { findRooms } from './find-rooms';
export { isLoopback, isLoopbackOnly, LOOPBACK } from './loopback';
export { type OpenRoom, openRoom } from './open-room';
export type { ReverseProxy } from './proxy';
export { type FileKind, type FileListener, RoomFiles, type RoomPaths } from './room-files';
