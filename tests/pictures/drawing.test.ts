import { buffer } from 'node:stream/consumers';
import { createCanvas, Path2D } from '@napi-rs/canvas';
import { describe, expect, test, vi } from 'vitest';
import { bledShapes } from '../../src/print/core/bleed.ts';
import { paint } from '../../src/print/core/painter.ts';
import { makePdf } from '../../src/print/core/pdf.ts';
import { withPhotos } from '../../src/print/core/photos.ts';
import { clipped, group, rectangle } from '../../src/print/core/shapes.ts';
import { FONTS } from '../print/press.ts';
import { renderPage } from '../print/read-pdf.ts';
import { colourName, quarters } from './support.ts';

vi.stubGlobal('Path2D', Path2D);

const CARD = { x: 0, y: 0, width: 60, height: 80 };
const PAGE = { width: 80, height: 100 };
const FILES = { jpeg: quarters(300, 400, 'image/jpeg'), png: quarters(300, 400, 'image/png') };
const photos = async (hash) => FILES[hash];

function cardOf(hash) {
  const photo = { kind: 'photo', hash, ...CARD, standIn: [rectangle(CARD, { fill: '#ff00ff' })] };
  return { ...CARD, ground: '#000000', shapes: [{ ...clipped([photo], rectangle(CARD, {}).d), bleeds: true }] };
}

const pageOf = (hash, bleed) => ({ ...PAGE, shapes: [group(bledShapes(cardOf(hash), bleed), { x: 10, y: 10 })] });
async function pdfOf(...drawings) {
  const pages = drawings.map((page) => ({ draw: () => page }));
  const made = await makePdf({ title: 'Test', pages, art: {}, fonts: FONTS, photos });
  return made instanceof Uint8Array ? made : buffer(made);
}

const BACK_ENDS = {
  pdf: async (page) => (await renderPage(await pdfOf(page), 1, 4)).at,
  async canvas(page) {
    const context = createCanvas(4 * page.width, 4 * page.height).getContext('2d');
    await withPhotos(page.shapes, photos, (decoded) => paint(context, { ...page, ground: '#ffffff' }, null, decoded));
    return (x, y) => context.getImageData(4 * x, 4 * y, 1, 1).data;
  },
};

describe.each(Object.entries(BACK_ENDS))('a photo on a %s', (_, render) => {
  /** The colours at the card's corners in reading order, some way outside them. */
  async function cornersOf(page, outside) {
    const at = await render(page);
    const [left, right, top, bottom] = [10 - outside, 70 + outside, 10 - outside, 90 + outside];
    return [top, bottom].flatMap((y) => [left, right].map((x) => colourName(at(x, y))));
  }

  test.each(['jpeg', 'png'])('a %s is upright', async (hash) => {
    expect(await cornersOf(pageOf(hash, 0), -2)).toEqual(['red', 'green', 'blue', 'yellow']);
  });

  test('it goes on into the bleed, and no further', async () => {
    expect(await cornersOf(pageOf('jpeg', 3), 2)).toEqual(['red', 'green', 'blue', 'yellow']);
    expect(await cornersOf(pageOf('jpeg', 3), 4)).toEqual(['white', 'white', 'white', 'white']);
  });

  test('without its bytes, its stand-in is drawn', async () => {
    expect(await cornersOf(pageOf('lost', 3), -2)).toEqual(['magenta', 'magenta', 'magenta', 'magenta']);
    expect(await cornersOf(pageOf('lost', 3), 2)).toEqual(['black', 'black', 'black', 'black']);
  });
});

test('a PDF embeds a photo once, however often it is drawn', async () => {
  const bytes = await pdfOf(pageOf('jpeg', 3), pageOf('jpeg', 0));
  expect(
    Buffer.from(bytes)
      .toString('latin1')
      .match(/DCTDecode/g),
  ).toHaveLength(1);
});
