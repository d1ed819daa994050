import { Gunzip, gzipSync } from 'fflate';
import { LIMITS } from '../model/limits';

export interface Unpacked {
  bytes: Uint8Array;
  /** The bytes are wrong from some unknown place on. A file that is only cut off is not damaged. */
  isDamaged: boolean;
}

/** Deflate packs at most 1,032 to 1, so a slice adds 4 MiB at most, and damage loses no more than its own slice. */
const SLICE_BYTES = 4096;
/** Each member of a gzip file ends with the checksum and the length of its content. Padding may follow. */
const TRAILER_BYTES = 8;

/** Packs the content again to get its trailer, since fflate neither checks a checksum nor exports one. */
function hasTrailerOf(content: Uint8Array, member: Uint8Array): boolean {
  return member.join().includes(gzipSync(content, { level: 0 }).subarray(-TRAILER_BYTES).join());
}

function takes(stream: Gunzip, slice: Uint8Array): boolean {
  try {
    stream.push(slice);
    return true;
  } catch {
    return false;
  }
}

/** All that can be unpacked. `null` if that is past the limit. */
export function gunzip(packed: Uint8Array): Unpacked | null {
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Gunzip((part) => {
    parts.push(part);
    size += part.length;
  });
  /** Where each member ends, in the file and in its content. */
  const ends: { packed: number; unpacked: number }[] = [];
  stream.onmember = (offset) => ends.push({ packed: offset, unpacked: size });
  let isGoing = true;
  for (let at = 0; isGoing && at < packed.length && size <= LIMITS.unpackedBytes; at += SLICE_BYTES)
    isGoing = takes(stream, packed.subarray(at, at + SLICE_BYTES));
  if (size > LIMITS.unpackedBytes) return null;
  const bytes = new Uint8Array(size);
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  // fflate reports a member's end only when another starts. One that is cut off has no end, and no checksum to fail.
  if (isGoing) takes(stream, gzipSync(new Uint8Array()));
  else ends.push({ packed: packed.length, unpacked: size });
  const isDamaged = ends.some((end, index) => {
    const start = ends[index - 1];
    return !hasTrailerOf(bytes.subarray(start?.unpacked, end.unpacked), packed.subarray(start?.packed, end.packed));
  });
  return { bytes, isDamaged };
}
