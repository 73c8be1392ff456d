/** Paints plates, a cell at a time. */
import type { Font } from 'fontkit';
import canvas from '#canvas';
import { type Drawing, type FontId, MM_PER_POINT, type Shape, type Size, type Text } from '../core/drawing.ts';
import { memoised } from '../core/memoised.ts';
import { paint } from '../core/painter.ts';
import { WHITE } from '../core/palette.ts';
import { type PhotoSource, withPhotos } from '../core/photos.ts';
import { group, path } from '../core/shapes.ts';
import { type FontFiles, glyphsOf, openFont } from '../core/typefaces.ts';
import { type Plate, rowsIn } from './plates.ts';

export interface Materials {
  /** The path of each picture, by name. */
  readonly art: Readonly<Record<string, string>>;
  readonly fonts: FontFiles;
  readonly photos?: PhotoSource;
}

type Context = OffscreenCanvasRenderingContext2D;

/** What it returns is painted over by the next call. */
export function createPainter({ art, fonts, photos }: Materials): (plate: Plate) => Promise<Context> {
  const outlined = createOutliner(fonts);
  const pictureOf = memoised((name: string) => {
    const d = Object.hasOwn(art, name) ? art[name] : undefined;
    if (d === undefined) throw new RangeError(`There is no picture called "${name}".`);
    return canvas.path(d);
  });
  const [cellCanvas, sheetCanvas] = [createReused(), createReused()];

  function paintCell(cell: Drawing, pixels: Size): Promise<Context> {
    return withPhotos(cell.shapes, photos, (decoded) => {
      const context = cellCanvas(pixels);
      context.save();
      paint(context, { ...cell, shapes: outlined(cell.shapes) }, pictureOf, decoded);
      context.restore();
      return context;
    });
  }

  return async (plate) => {
    const { cells, columns, pixels } = plate;
    const { width, height } = pixels;
    if (cells.length === 1 && cells[0]) return paintCell(cells[0], pixels);
    const sheet = sheetCanvas({ width: columns * width, height: rowsIn(plate) * height });
    sheet.fillStyle = WHITE;
    sheet.fillRect(0, 0, sheet.canvas.width, sheet.canvas.height);
    for (const [index, cell] of cells.entries()) {
      // As pixels, so that the sheet keeps no hold on the card's photos.
      const painted = (await paintCell(cell, pixels)).getImageData(0, 0, width, height);
      sheet.putImageData(painted, (index % columns) * width, Math.floor(index / columns) * height);
    }
    return sheet;
  };
}

/** One canvas, blank each time, as those that are dropped are freed only when they are collected. */
function createReused(): (size: Size) => Context {
  const context = canvas.create(1, 1);
  return ({ width, height }) => {
    Object.assign(context.canvas, { width, height });
    return context;
  };
}

/** Sets the embedded fonts as paths, so that a picture has the very letters and figures of a PDF on any device. */
function createOutliner(files: FontFiles): (shapes: readonly Shape[]) => Shape[] {
  const fontOf = memoised((id: FontId): Font => openFont(files[id]));
  const glyphsFor = memoised((id: FontId) =>
    memoised((letter: string) =>
      glyphsOf(fontOf(id), letter).map((glyph) => ({
        d: glyph.path.scale(1, -1).toSVG(),
        advance: glyph.advanceWidth,
      })),
    ),
  );
  const set = ({ text, font, points, fill, ...start }: Text): Shape => {
    let x = 0;
    const letters = [...text].flatMap(glyphsFor(font)).flatMap(({ d, advance }) => {
      x += advance;
      return d ? [group([path(d, { fill })], { x: x - advance, y: 0 })] : [];
    });
    return { ...group(letters, start), scale: (points * MM_PER_POINT) / fontOf(font).unitsPerEm };
  };
  const outlined = (shapes: readonly Shape[]): Shape[] =>
    shapes.map((shape) => {
      if (shape.kind === 'group') return { ...shape, shapes: outlined(shape.shapes) };
      if (shape.kind === 'photo') return { ...shape, standIn: outlined(shape.standIn) };
      return shape.kind === 'text' && !shape.lettered ? set(shape) : shape;
    });
  return outlined;
}
