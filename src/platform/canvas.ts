import type { DeviceCanvas } from '../print/core/lettering.ts';

/** The browser finds a font for each letter, on a page and in a worker alike. */
export default {
  create: (width, height) =>
    new OffscreenCanvas(width, height).getContext('2d', {
      willReadFrequently: true,
    }) as OffscreenCanvasRenderingContext2D,
  path: (d) => new Path2D(d),
  decode: (file) => createImageBitmap(new Blob([file as Uint8Array<ArrayBuffer>])),
  encode: async ({ canvas }, type, quality) =>
    new Uint8Array(await (await canvas.convertToBlob({ type: `image/${type}`, quality })).arrayBuffer()),
  families: (generic) => generic,
} satisfies DeviceCanvas;
