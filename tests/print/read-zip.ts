import { createCanvas, loadImage } from '@napi-rs/canvas';
import { strFromU8, unzipSync } from 'fflate';

/** A zip's files by name, from its bytes or from the parts that it is made in. */
export async function readZip(zip) {
  const parts = [];
  for await (const part of zip instanceof Uint8Array ? [zip] : zip) parts.push(part);
  const files = unzipSync(Buffer.concat(parts));
  return {
    files,
    named: (pattern) => Object.keys(files).filter((name) => pattern.test(name)),
    text: (name) => strFromU8(files[name]),
  };
}

/** `at(x, y)` gives a pixel's red, green, blue and opacity, and `in(box)` those of many. */
export async function readPicture(bytes) {
  const image = await loadImage(Buffer.from(bytes));
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const within = (...box) => context.getImageData(...box.map(Math.round)).data;
  return { size: [image.width, image.height], at: (x, y) => [...within(x, y, 1, 1)], in: within };
}

/** From its header, with no decoding. */
export function sizeOfPng(bytes) {
  return [16, 20].map((place) => Buffer.from(bytes).readUInt32BE(place));
}
