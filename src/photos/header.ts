/** What a picture file is, from its structure alone, so that no decoder meets one that is too large or cut short. */
import { PHOTO_LIMITS } from '../rules/core/album.ts';
import { Refusal } from '../rules/core/refusal.ts';

export interface Header {
  readonly type: 'image/jpeg' | 'image/png' | 'image/webp';
  /** As it is stored, before any turn that a camera asks for. */
  readonly width: number;
  readonly height: number;
}

export const DAMAGED = 'It is damaged or cut short.';

const JPEG = { frames: [0xc0, 0xc1, 0xc2], scan: 0xda, end: 0xd9 };
/** WebP gives a side in 14 bits, or in 24 where it has an extended header. */
const BITS_14 = 0x3fff;
const BITS_24 = 0xffffff;

/** Throws a `Refusal`. A file's length is known without reading it. */
export function checkLength(bytes: number): void {
  if (bytes > PHOTO_LIMITS.fileBytes)
    throw new Refusal(`It is larger than the ${PHOTO_LIMITS.fileBytes / 1e6} MB that a picture may be.`);
}

/** Throws a `Refusal` for anything but a whole PNG, JPEG or WebP within the limits. */
export function headerOf(file: Uint8Array): Header {
  checkLength(file.length);
  const header = readHeader(new Reader(file));
  if (!header || header.width * header.height === 0) throw new Refusal(DAMAGED);
  const { width, height } = header;
  if (width * height > PHOTO_LIMITS.pixels)
    throw new Refusal(`It is ${width} × ${height} pixels, and the limit is ${PHOTO_LIMITS.pixels / 1e6} megapixels.`);
  return header;
}

class Reader extends DataView<ArrayBufferLike> {
  readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    super(bytes.buffer, bytes.byteOffset, bytes.length);
    this.bytes = bytes;
  }

  has(letters: string, at: number): boolean {
    return [...letters].every((letter, index) => this.bytes[at + index] === letter.charCodeAt(0));
  }
}

function readHeader(file: Reader): Header | undefined {
  if (file.has('\xff\xd8\xff', 0)) return jpegHeader(file);
  if (file.has('\x89PNG\r\n\x1a\n', 0)) return pngHeader(file);
  if (file.has('RIFF', 0) && file.has('WEBP', 8)) return webpHeader(file);
  if (file.has('ftyphei', 4)) throw new Refusal('It is a HEIC photo. Export it as a JPEG first.');
  throw new Refusal('It is not a PNG, JPEG or WebP picture.');
}

function jpegHeader(file: Reader): Header | undefined {
  let header: Header | undefined;
  for (let at = 2; at + 10 <= file.byteLength; ) {
    const marker = file.getUint8(at + 1);
    // Decoders pass over padding between segments.
    if (file.getUint8(at) !== 0xff || marker === 0xff || marker === 0) {
      at++;
      continue;
    }
    if (marker === JPEG.scan) return hasEnd(file.bytes, at) ? header : undefined;
    if (JPEG.frames.includes(marker) && file.getUint8(at + 4) === 8)
      header = { type: 'image/jpeg', height: file.getUint16(at + 5), width: file.getUint16(at + 7) };
    at += 2 + file.getUint16(at + 2);
  }
  return undefined;
}

/** The end need not be last: a phone may put a short film after it. */
function hasEnd(bytes: Uint8Array, from: number): boolean {
  let at = bytes.lastIndexOf(JPEG.end);
  while (at > from && bytes[at - 1] !== 0xff) at = bytes.lastIndexOf(JPEG.end, at - 1);
  return at > from;
}

function pngHeader(file: Reader): Header | undefined {
  let hasPixels = false;
  for (let at = 8; at + 12 <= file.byteLength; at += 12 + file.getUint32(at)) {
    hasPixels ||= file.has('IDAT', at + 4);
    if (file.has('IEND', at + 4) && hasPixels && file.has('IHDR', 12))
      return { type: 'image/png', width: file.getUint32(16), height: file.getUint32(20) };
  }
  return undefined;
}

function webpHeader(file: Reader): Header | undefined {
  if (file.byteLength < 30 || file.byteLength < 8 + file.getUint32(4, true)) return undefined;
  const sized = (width: number, height: number): Header => ({ type: 'image/webp', width, height });
  const bits = (at: number): number => file.getUint32(at, true);
  if (file.has('VP8X', 12)) return sized((bits(24) & BITS_24) + 1, (bits(26) >>> 8) + 1);
  if (file.has('VP8L', 12)) return sized((bits(21) & BITS_14) + 1, ((bits(21) >>> 14) & BITS_14) + 1);
  return file.has('VP8 ', 12) ? sized(bits(26) & BITS_14, (bits(26) >>> 16) & BITS_14) : undefined;
}
