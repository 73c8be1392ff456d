/** The paper back end. */
import {
  Duplex,
  PDFDocument,
  type PDFFont,
  PDFHexString,
  PDFName,
  type PDFPage,
  type PDFRef,
  PrintScaling,
} from 'pdf-lib';
import { CREDIT } from './captions.ts';
import {
  type Box,
  type Colour,
  type FontId,
  MM_PER_POINT,
  type Path,
  PICTURE_UNITS,
  type Point,
  type Shape,
  type Text,
} from './drawing.ts';
import { letter } from './lettering.ts';
import { memoised } from './memoised.ts';
import { colourOperands, numbers, paint, trace } from './operators.ts';
import { BLACK, channelsOf } from './palette.ts';
import { PdfPhotos } from './pdf-photos.ts';
import { type PhotoSource, photosIn } from './photos.ts';
import { materialOf, RELIEF } from './relief.ts';
import type { Flip } from './settings.ts';
import { rounded } from './shapes.ts';
import type { Page } from './sheets.ts';
import { type FontFiles, pdfFontkit } from './typefaces.ts';

export interface Booklet {
  readonly title: string;
  readonly pages: readonly Page[];
  /** The path of each picture, by name. */
  readonly art: Readonly<Record<string, string>>;
  readonly fonts: FontFiles;
  readonly photos?: PhotoSource;
  /** Suggested to the print dialogue. */
  readonly duplex?: Flip;
}

export type OnProgress = (done: number, total: number) => void;

/** A file that may be large comes in parts. */
export type Made = Uint8Array | AsyncIterable<Uint8Array>;

/** The same booklet always gives the same bytes. */
export async function makePdf(
  { title, pages, art, fonts, photos, duplex }: Booklet,
  onProgress?: OnProgress,
): Promise<Made> {
  const document = await PDFDocument.create({ updateMetadata: false });
  document.setTitle(title);
  document.setCreator('Tableside');
  document.setSubject(CREDIT);
  const preferences = document.catalog.getOrCreateViewerPreferences();
  preferences.setPrintScaling(PrintScaling.None);
  if (duplex) preferences.setDuplex(duplex === 'long' ? Duplex.DuplexFlipLongEdge : Duplex.DuplexFlipShortEdge);

  document.registerFontkit(pdfFontkit);
  const embed = (font: FontId): Promise<PDFFont> => document.embedFont(fonts[font], { subset: true });
  const embedded = new PdfPhotos(document, photos);
  const write = createWriter(document, art, embedded.refs, {
    title: await embed('title'),
    body: await embed('body'),
    bold: await embed('bold'),
    italic: await embed('italic'),
  });

  for (const [index, { draw, trim }] of pages.entries()) {
    const { width, height, shapes } = draw();
    for (const hash of photosIn(shapes)) await embedded.embed(hash);
    const page = document.addPage([width / MM_PER_POINT, height / MM_PER_POINT]);
    if (trim) setBoxes(page, trim);
    const { operators, Resources } = write(shapes);
    const millimetres = `${1 / MM_PER_POINT} 0 0 ${-1 / MM_PER_POINT} 0 ${page.getHeight()} cm`;
    const { context } = document;
    page.node.set(PDFName.of('Resources'), context.obj(Resources));
    page.node.set(PDFName.of('Contents'), context.register(context.flateStream(`q ${millimetres}\n${operators}\nQ`)));
    onProgress?.(index + 1, pages.length);
  }
  return embedded.filled(await document.save({ objectsPerTick: Number.POSITIVE_INFINITY }));
}

/** The bleed is as wide on opposite sides, so it does not matter that a PDF measures from the bottom. */
function setBoxes(page: PDFPage, { x, y, width, height }: Box): void {
  page.setBleedBox(0, 0, page.getWidth(), page.getHeight());
  page.setTrimBox(x / MM_PER_POINT, y / MM_PER_POINT, width / MM_PER_POINT, height / MM_PER_POINT);
}

type Named = Record<string, PDFRef>;

interface Stream {
  readonly operators: string;
  readonly Resources: { Font: Named; XObject: Named; Shading?: Named };
}

/** A PDF function from a distance to a colour. */
type Fading = { [key: string]: number | number[] | Fading[] };

function fade(from: Colour, to: Colour): Fading {
  const partsOf = (colour: Colour): number[] => channelsOf(colour).map((channel) => rounded(channel / 255));
  return { FunctionType: 2, Domain: [0, 1], C0: partsOf(from), C1: partsOf(to), N: 1 };
}

/** Larger than any piece or picture, so that a form is never clipped. */
const FORM_BOUNDS = [-50, -50, 600, 600];

/** Pictures, lettered lines and repeated pieces become forms, which are stored once and placed by name. */
function createWriter(
  { context }: PDFDocument,
  art: Booklet['art'],
  photos: ReadonlyMap<string, PDFRef | undefined>,
  fonts: Record<FontId, PDFFont>,
): (shapes: readonly Shape[]) => Stream {
  const traced = memoised(trace);
  const form = ({ operators, Resources }: Stream): PDFRef =>
    context.register(
      context.flateStream(operators, { Type: 'XObject', Subtype: 'Form', BBox: FORM_BOUNDS, Resources }),
    );
  const pieceForm = memoised((shapes: readonly Shape[]) => form(write(shapes)));
  function outlineOf(name: string): string {
    const d = Object.hasOwn(art, name) ? art[name] : undefined;
    if (d === undefined) throw new RangeError(`There is no picture called "${name}".`);
    return trace(d);
  }
  const shadingOf = ({ x, y, radius }: Point & { radius: number }, fading: Fading): PDFRef =>
    context.register(
      context.obj({
        ShadingType: 3,
        ColorSpace: 'DeviceRGB',
        Coords: [x, y, 0, x, y, radius].map(rounded),
        Function: fading,
        Extend: [true, true],
      }),
    );
  const pictureForm = memoised((name: string) =>
    form({ operators: `${outlineOf(name)} f`, Resources: { Font: {}, XObject: {} } }),
  );
  const reliefForm = memoised((name: string) => {
    const { light, body, shade } = materialOf(name);
    const { ink, outline, lift } = RELIEF;
    const halves = [fade(light, body), fade(body, shade)];
    const fading = { FunctionType: 3, Domain: [0, 1], Bounds: [RELIEF.body], Encode: [0, 1, 0, 1], Functions: halves };
    const traced = outlineOf(name);
    const operators = [
      `${colourOperands(ink)} RG ${outline} w 1 j 1 J [] 0 d ${traced} S`,
      `${colourOperands(shade)} rg ${traced} W f`,
      `1 0 0 1 ${numbers(lift.x, lift.y)} cm ${traced} W n /Lit sh`,
    ].join('\n');
    return form({ operators, Resources: { Font: {}, XObject: {}, Shading: { Lit: shadingOf(RELIEF.light, fading) } } });
  });
  const letteredForm = memoised((line: string) => {
    const text: Omit<Text, 'x' | 'y'> = JSON.parse(line);
    const { box, columns, rows, colours, opacities } = letter(text);
    const image = { Type: 'XObject', Subtype: 'Image', Width: columns, Height: rows, BitsPerComponent: 8 };
    const SMask = context.register(context.flateStream(opacities, { ...image, ColorSpace: 'DeviceGray' }));
    const oneColour = {
      BitsPerComponent: 1,
      ColorSpace: ['Indexed', 'DeviceRGB', 0, PDFHexString.of(text.fill.slice(1))],
    };
    const Line = context.register(
      colours
        ? context.flateStream(colours, { ...image, ColorSpace: 'DeviceRGB', SMask })
        : context.flateStream(new Uint8Array(Math.ceil(columns / 8) * rows), { ...image, ...oneColour, SMask }),
    );
    const operators = `${numbers(box.width, 0, 0, -box.height, box.x, box.y + box.height)} cm /Line Do`;
    return form({ operators, Resources: { Font: {}, XObject: { Line } } });
  });

  function write(shapes: readonly Shape[]): Stream {
    const Resources: Stream['Resources'] = { Font: {}, XObject: {} };
    const place = (ref: PDFRef): string => {
      Resources.XObject[`X${ref.objectNumber}`] = ref;
      return `/X${ref.objectNumber} Do`;
    };
    const glowing = ({ fill = BLACK, ...edge }: Path, glow: NonNullable<Path['glow']>): string => {
      const shading = shadingOf(glow, fade(fill, glow.to));
      Resources.Shading = { ...Resources.Shading, [`S${shading.objectNumber}`]: shading };
      const outline = traced(edge.d);
      return `q ${outline} W n /S${shading.objectNumber} sh Q${edge.stroke ? `\n${paint(edge, outline)}` : ''}`;
    };
    const draw = (shape: Shape): string => {
      switch (shape.kind) {
        case 'path':
          return shape.glow ? glowing(shape, shape.glow) : paint(shape, traced(shape.d));
        case 'text': {
          const { x, y, ...line } = shape;
          if (line.lettered) return `q 1 0 0 1 ${numbers(x, y)} cm ${place(letteredForm(JSON.stringify(line)))} Q`;
          const font = fonts[shape.font];
          Resources.Font[shape.font] = font.ref;
          const type = `${colourOperands(shape.fill)} rg /${shape.font} ${(shape.points * MM_PER_POINT).toFixed(5)} Tf`;
          return `BT ${type} 1 0 0 -1 ${numbers(x, y)} Tm ${font.encodeText(shape.text)} Tj ET`;
        }
        case 'picture': {
          const scale = (shape.size / PICTURE_UNITS).toFixed(6);
          const matrix = `${scale} 0 0 ${scale} ${numbers(shape.x, shape.y)} cm`;
          if (!shape.fill) return `q ${matrix} ${place(reliefForm(shape.name))} Q`;
          return `q ${colourOperands(shape.fill)} rg ${matrix} ${place(pictureForm(shape.name))} Q`;
        }
        case 'photo': {
          const { hash, x, y, width, height, standIn } = shape;
          const image = photos.get(hash);
          if (!image) return standIn.map(draw).join('\n');
          return `q ${numbers(width, 0, 0, -height, x, y + height)} cm ${place(image)} Q`;
        }
        case 'group': {
          const radians = (shape.turn * Math.PI) / 180;
          const { scale = 1 } = shape;
          const [cos, sin] = [scale * Math.cos(radians), scale * Math.sin(radians)];
          const whole = shape.isRepeated ? place(pieceForm(shape.shapes)) : shape.shapes.map(draw).join('\n');
          const inner = shape.clip ? `q ${traced(shape.clip)} W n\n${whole}\nQ` : whole;
          const isInPlace = scale === 1 && shape.turn === 0 && shape.x === 0 && shape.y === 0;
          return isInPlace ? inner : `q ${numbers(cos, sin, -sin, cos, shape.x, shape.y)} cm\n${inner}\nQ`;
        }
      }
    };
    return { operators: shapes.map(draw).join('\n'), Resources };
  }
  return write;
}
