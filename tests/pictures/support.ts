import { createCanvas, loadImage } from '@napi-rs/canvas';

const NAMES = ['black', 'blue', 'green', 'cyan', 'red', 'magenta', 'yellow', 'white'];

/** The nearest of the eight pure colours. */
export const colourName = ([red, green, blue]) => NAMES[4 * (red > 127) + 2 * (green > 127) + (blue > 127)];

/** A picture file of four plain quarters, in reading order. */
export function quarters(width, height, type, colours = ['#f00', '#0f0', '#00f', '#ff0']) {
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  colours.forEach((colour, index) => {
    context.fillStyle = colour;
    const [across, down] = [Math.ceil(width / 2), Math.ceil(height / 2)];
    context.fillRect((index % 2) * across, (index >> 1) * down, across, down);
  });
  return canvas.toBuffer(type);
}

/** A JPEG as a phone held upright saves it: on its side, with a note to turn it a quarter clockwise. */
export function phonePhoto(width, height) {
  const sideways = quarters(height, width, 'image/jpeg', ['#0f0', '#ff0', '#f00', '#00f']);
  const exif = Buffer.from(
    'ffe10022457869660000' + '4d4d002a00000008' + '0001' + '011200030000000100060000' + '00000000',
    'hex',
  );
  return Buffer.concat([sideways.subarray(0, 2), exif, sideways.subarray(2)]);
}

/** The colours of a picture file's quarters, in reading order. */
export async function quartersOf(bytes) {
  const context = createCanvas(20, 20).getContext('2d');
  context.drawImage(await loadImage(bytes), 0, 0, 20, 20);
  return [5, 15].flatMap((y) => [5, 15].map((x) => colourName(context.getImageData(x, y, 1, 1).data)));
}

export const UPRIGHT = ['red', 'green', 'blue', 'yellow'];

export const fileOf = (name, bytes = quarters(40, 30, 'image/png')) => ({
  name,
  size: bytes.length,
  read: async () => bytes,
});
