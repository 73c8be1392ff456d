/** Writes a bundle as a zip, a picture at a time. */
import { strToU8, Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import canvas from '#canvas';
import { CREDIT } from '../core/captions.ts';
import { MM_PER_INCH } from '../core/drawing.ts';
import type { OnProgress } from '../core/pdf.ts';
import type { Settings } from '../core/settings.ts';
import type { Bundle, Plate } from './plates.ts';
import { createPainter, type Materials } from './raster.ts';

const README = 'Made with Tableside.txt';
/** Every file has this date, so that the same order gives the same bytes. */
const DATE = new Date(2000, 0, 1);
/** The header of the first file, which tells one of these zips from a workbook or any other. */
export const ZIP_SIGNATURE = `PK\x03\x04\x14\0\x08\0\0\0\0\0!(${'\0'.repeat(12)}${String.fromCharCode(README.length)}\0\0\0${README}`;

const EXTENSIONS = { png: 'png', jpeg: 'jpg' };
const JPEG_QUALITY = 0.92;
/** A PNG's signature and header, which its other chunks follow. */
const PNG_HEAD = 33;

export async function* makeZip(
  title: string,
  bundle: Bundle,
  { dpi, base }: Settings,
  materials: Materials,
  onProgress?: OnProgress,
): AsyncGenerator<Uint8Array> {
  const { plates, type, isStamped, about, texts } = bundle;
  const written: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    written.push(chunk);
  });
  const add = (file: ZipPassThrough | ZipDeflate, bytes: Uint8Array): Uint8Array[] => {
    zip.add(Object.assign(file, { mtime: DATE }));
    file.push(bytes, true);
    return written.splice(0);
  };

  yield* add(
    new ZipPassThrough(README),
    strToU8([title, ...about(base), `Unofficial. ${CREDIT}.`, ''].join('\r\n\r\n')),
  );
  const paint = createPainter(materials);
  const files = new Map<Plate, string>();
  for (const plate of plates) {
    const encoded = await canvas.encode(await paint(plate), type, JPEG_QUALITY);
    const bytes = type === 'png' ? withResolution(encoded, dpi) : encoded;
    const name = `${plate.stem}${isStamped ? `-${crc32(bytes).toString(36)}` : ''}.${EXTENSIONS[type]}`;
    files.set(plate, name);
    yield* add(new ZipPassThrough(name), bytes);
    onProgress?.(files.size, plates.length);
  }
  for (const [name, text] of Object.entries(texts((plate) => files.get(plate) ?? '', base))) {
    yield* add(new ZipDeflate(name), strToU8(text));
  }
  zip.end();
  yield* written;
}

/** A canvas writes none, and a layout program would then place a card at four times its size. */
function withResolution(png: Uint8Array, dpi: number): Uint8Array {
  const chunk = new Uint8Array([0, 0, 0, 9, ...strToU8('pHYs'), ...new Uint8Array(8), 1, 0, 0, 0, 0]);
  const fields = new DataView(chunk.buffer);
  for (const place of [8, 12]) fields.setUint32(place, Math.round((1000 * dpi) / MM_PER_INCH));
  fields.setUint32(17, crc32(chunk.subarray(4, 17)));
  const whole = new Uint8Array(png.length + chunk.length);
  whole.set(png.subarray(0, PNG_HEAD));
  whole.set(chunk, PNG_HEAD);
  whole.set(png.subarray(PNG_HEAD), PNG_HEAD + chunk.length);
  return whole;
}

function crc32(bytes: Uint8Array): number {
  let sum = -1;
  for (const byte of bytes) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (0xedb88320 & -(sum & 1));
  }
  return ~sum >>> 0;
}
