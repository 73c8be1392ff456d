/** Draws the home-screen icons into public/icons/: `npx tsx scripts/app-icons.ts`. */
import { writeFileSync } from 'node:fs';
import { createCanvas, Path2D } from '@napi-rs/canvas';
import art from '../src/art/common.json' with { type: 'json' };

/** `inset` is the hexagon's radius as a share of the icon. A maskable icon may be cut to a circle of 0.4. */
const ICONS = [
  { file: 'icon-192', size: 192, inset: 0.46, corner: 0.2 },
  { file: 'icon-512', size: 512, inset: 0.46, corner: 0.2 },
  { file: 'maskable-512', size: 512, inset: 0.38, corner: 0 },
  { file: 'apple-touch-icon', size: 180, inset: 0.43, corner: 0 },
];

for (const { file, size, inset, corner } of ICONS) {
  const canvas = createCanvas(size, size);
  const pen = canvas.getContext('2d');
  pen.fillStyle = '#17131c';
  pen.roundRect(0, 0, size, size, corner * size);
  pen.fill();

  pen.translate(size / 2, size / 2);
  pen.scale(size * inset, size * inset);
  pen.fillStyle = '#b796f7';
  pen.fill(new Path2D('M1 0L.5 .866L-.5 .866L-1 0L-.5 -.866L.5 -.866Z'));

  pen.scale(1.2 / 512, 1.2 / 512);
  pen.translate(-256, -256);
  pen.fillStyle = '#17131c';
  pen.fill(new Path2D(art['rolling-dices']));
  writeFileSync(`public/icons/${file}.png`, canvas.toBuffer('image/png'));
}
