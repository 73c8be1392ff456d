import { createCanvas } from '@napi-rs/canvas';

const NAMES = ['black', 'blue', 'green', 'cyan', 'red', 'magenta', 'yellow', 'white'];

/** The nearest of the eight pure colours. */
export const colourName = ([red, green, blue]) => NAMES[4 * (red > 127) + 2 * (green > 127) + (blue > 127)];

/** A picture file of four plain quarters, in reading order. */
export function quarters(width, height, type, colours = ['#f00', '#0f0', '#00f', '#ff0']) {
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  colours.forEach((colour, index) => {
    context.fillStyle = colour;
    context.fillRect(((index % 2) * width) / 2, ((index >> 1) * height) / 2, width / 2, height / 2);
  });
  return canvas.toBuffer(type);
}
