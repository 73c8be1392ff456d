import titleUrl from '@fontsource/alegreya/files/alegreya-latin-700-normal.woff2?url';
import titleExtUrl from '@fontsource/alegreya/files/alegreya-latin-ext-700-normal.woff2?url';
import italicUrl from '@fontsource/alegreya-sans/files/alegreya-sans-latin-400-italic.woff2?url';
import bodyUrl from '@fontsource/alegreya-sans/files/alegreya-sans-latin-400-normal.woff2?url';
import boldUrl from '@fontsource/alegreya-sans/files/alegreya-sans-latin-700-normal.woff2?url';
import italicExtUrl from '@fontsource/alegreya-sans/files/alegreya-sans-latin-ext-400-italic.woff2?url';
import bodyExtUrl from '@fontsource/alegreya-sans/files/alegreya-sans-latin-ext-400-normal.woff2?url';
import boldExtUrl from '@fontsource/alegreya-sans/files/alegreya-sans-latin-ext-700-normal.woff2?url';
import { expose } from 'comlink';
import type { Drawing, FontId } from '../print/core/drawing.ts';
import { PAINTED_FONTS, paint } from '../print/core/painter.ts';
import { withPhotos } from '../print/core/photos.ts';
import canvas from './canvas.ts';

declare const self: { fonts: FontFaceSet };

interface Painting {
  readonly drawing: Drawing;
  /** In pixels. */
  readonly width: number;
  /** Its pictures' paths by name, and its photos' files by hash. */
  readonly paths: ReadonlyMap<string, string | undefined>;
  readonly photos: ReadonlyMap<string, Uint8Array | undefined>;
}

/** A worker does not have its page's fonts. */
const FONT_FILES: Record<FontId, readonly string[]> = {
  title: [titleExtUrl, titleUrl],
  body: [bodyExtUrl, bodyUrl],
  bold: [boldExtUrl, boldUrl],
  italic: [italicExtUrl, italicUrl],
};

/** From its bytes, as Firefox paints without a worker's font that is given only an address. */
async function loadFont(font: FontId, file: string): Promise<void> {
  const { family, ...look } = PAINTED_FONTS[font];
  const bytes = await (await fetch(file)).arrayBuffer();
  self.fonts.add(await new FontFace(family, bytes, { ...look, featureSettings: '"lnum"' }).load());
}

const loading = Object.entries(FONT_FILES).flatMap(([font, files]) =>
  files.map((file) => loadFont(font as FontId, file)),
);

/** One at a time, as a whole market's photos would take a hundred megabytes if they were decoded together. */
let queue: Promise<unknown> = Promise.allSettled(loading);

function paintInTurn({ drawing, width, paths, photos }: Painting): Promise<Blob> {
  const painted = queue.then(() =>
    withPhotos(
      drawing.shapes,
      async (hash) => photos.get(hash),
      (decoded) => {
        const context = canvas.create(width, Math.ceil((width * drawing.height) / drawing.width));
        paint(context, drawing, (name) => new Path2D(paths.get(name)), decoded);
        return context.canvas.convertToBlob();
      },
    ),
  );
  queue = Promise.allSettled([painted]);
  return painted;
}

export type Painter = typeof paintInTurn;

expose(paintInTurn);
