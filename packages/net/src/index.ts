export { lanAddresses } from './adapters';
export { formatAddress } from './address';
export { dial } from './dial';
export { findRooms } from './find-rooms';
export { isLoopback, isLoopbackOnly } from './loopback';
export { type OpenRoom, openRoom } from './open-room';
export { type FileKind, type FileListener, RoomFiles, type RoomPaths } from './room-files';
