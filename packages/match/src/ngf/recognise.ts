// Tells a NestrisChamps recording from a replay, without loading its reader.
export const NGF_EXTENSION = 'ngf';
export const NGF_NAME = /\.ngf(\.gz)?$/i;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** A recording is gzip whatever its name, unless a browser has unpacked it. A replay never is. */
export function isNgf(name: string, bytes: Uint8Array): boolean {
  return isGzip(bytes) || NGF_NAME.test(name);
}
