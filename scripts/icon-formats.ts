// electron-builder converts icons with a tool that it has to download, so ours are written ready in each format.
import { crc32, deflateSync } from 'node:zlib';

type PngOfSize = (size: number) => Buffer;

const PNG_SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
/** Eight bits a channel, red, green, blue and alpha, not interlaced. */
const PNG_FORMAT = Buffer.from([8, 6, 0, 0, 0]);
const ICO_SIZES = [16, 32, 48, 64, 128, 256];
const ICNS_SIZES = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic13: 256, ic09: 512, ic14: 512, ic10: 1024 };

function bigEndian(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function pngChunk(type: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([bigEndian(body.length - type.length), body, bigEndian(crc32(body))]);
}

export function formatPng(size: number, pixels: Buffer): Buffer {
  const unfiltered = Buffer.alloc(1);
  const rows = Array.from({ length: size }, (_, y) => [unfiltered, pixels.subarray(y * size * 4, (y + 1) * size * 4)]);
  return Buffer.concat([
    PNG_SIGNATURE,
    pngChunk('IHDR', bigEndian(size), bigEndian(size), PNG_FORMAT),
    pngChunk('IDAT', deflateSync(Buffer.concat(rows.flat()), { level: 9 })),
    pngChunk('IEND'),
  ]);
}

export function formatIco(pngOfSize: PngOfSize): Buffer {
  const images = ICO_SIZES.map((size) => ({ size, png: pngOfSize(size) }));
  const header = Buffer.from([0, 0, 1, 0, images.length, 0]);
  let offset = header.length + 16 * images.length;
  const entries = images.map(({ size, png }) => {
    // Width and height, where 0 stands for 256; no palette; one plane of 32 bits.
    const entry = Buffer.concat([Buffer.from([size % 256, size % 256, 0, 0, 1, 0, 32, 0])], 16);
    entry.writeUInt32LE(png.length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += png.length;
    return entry;
  });
  return Buffer.concat([header, ...entries, ...images.map(({ png }) => png)]);
}

function icnsChunk(type: string, body: Buffer): Buffer {
  return Buffer.concat([Buffer.from(type), bigEndian(8 + body.length), body]);
}

export function formatIcns(pngOfSize: PngOfSize): Buffer {
  const images = Object.entries(ICNS_SIZES).map(([type, size]) => icnsChunk(type, pngOfSize(size)));
  return icnsChunk('icns', Buffer.concat(images));
}
