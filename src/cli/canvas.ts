import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Canvas } from '@napi-rs/canvas';
import type { DeviceCanvas } from '../print/core/lettering.ts';
import { unique } from '../rules/core/lists.ts';

type Skia = typeof import('@napi-rs/canvas');

/** Where Linux keeps added fonts. The library looks in the system's folder and the other systems' user folders. */
const FONT_FOLDERS = ['/usr/local/share/fonts', join(homedir(), '.local/share/fonts')];
/** Tried first, in this order, so that text does not come out in a display or typewriter face. */
const TEXT_FACES = {
  serif: [/^(Times New Roman|Noto Serif|Liberation Serif)$/, /^Noto Serif/, /Serif$/],
  'sans-serif': [/^(Arial|Noto Sans|Liberation Sans)$/, /^Noto Sans(?! Mono)/, /Sans$/],
};
/** Tried last, as they have Chinese punctuation turned for vertical text. */
const SIDEWAYS = /Mongolian|Phags|\bYi\b/;
/** These claim every letter, and draw a placeholder or nothing. */
const PLACEHOLDERS = /Last ?Resort|Adobe Blank/i;

let loaded: Skia | undefined;

/** It reads every installed font, so it is loaded only for a set that needs it. */
function skia(): Skia {
  if (loaded) return loaded;
  loaded = createRequire(import.meta.url)('@napi-rs/canvas') as Skia;
  for (const folder of FONT_FOLDERS) loaded.GlobalFonts.loadFontsFromDir(folder);
  return loaded;
}

const lists: Partial<Record<keyof typeof TEXT_FACES, string>> = {};

/** This canvas tries only the families that it is given, so it is given them all. */
function listFamilies(generic: keyof typeof TEXT_FACES): string {
  const installed = skia()
    .GlobalFonts.families.map(({ family }) => family)
    .filter((family) => !PLACEHOLDERS.test(family))
    .sort();
  const preferred = [...TEXT_FACES[generic], ...TEXT_FACES['sans-serif']].flatMap((face) =>
    installed.filter((family) => face.test(family)),
  );
  return unique([...preferred, ...installed])
    .sort((one, other) => Number(SIDEWAYS.test(one)) - Number(SIDEWAYS.test(other)))
    .map((family) => `"${family}"`)
    .concat(generic)
    .join(', ');
}

export default {
  create: (width, height) =>
    skia().createCanvas(width, height).getContext('2d') as unknown as OffscreenCanvasRenderingContext2D,
  path: (d) => new (skia().Path2D)(d) as unknown as Path2D,
  async decode(file) {
    // Its pixels are freed when it is collected.
    return Object.assign(await skia().loadImage(file), { close() {} });
  },
  encode(context, type, quality = 1) {
    const canvas = context.canvas as unknown as Canvas;
    return type === 'png' ? canvas.encode(type) : canvas.encode(type, Math.round(100 * quality));
  },
  families(generic) {
    lists[generic] ??= listFamilies(generic);
    return lists[generic];
  },
} satisfies DeviceCanvas;
