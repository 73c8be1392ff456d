import { buffer } from 'node:stream/consumers';
/** Every size, box and pixel here is read from a finished file. */
import { crc32 } from 'node:zlib';
import { createCanvas } from '@napi-rs/canvas';
import { PDFDocument } from 'pdf-lib';
import { describe, expect, test } from 'vitest';
import { covered } from '../../src/print/core/framing.ts';
import { CARD_SIZES } from '../../src/print/core/kit.ts';
import { planOf } from '../../src/print/core/order.ts';
import { channelsOf, fromHsl } from '../../src/print/core/palette.ts';
import { SERVICES } from '../../src/print/core/settings.ts';
import { addressOf } from '../../src/print/formats/saved-object.ts';
import { planKit, printPlan } from '../../src/print/press.ts';
import { range, sumBy, tally } from '../../src/rules/core/lists.ts';
import { loadDefinition } from '../../src/rules/games.ts';
import { FONTS, printKit, SETTINGS } from './press.ts';
import { readPdf, renderPage } from './read-pdf.ts';
import { readPicture, readZip, sizeOfPng } from './read-zip.ts';

const WOLVES = {
  reprints: [
    { id: 'Dire Wolf', count: 2 },
    { id: 'Spark', count: 1 },
  ],
};
const BASE = 'https://example.org/cards/';

const isNear = (found, wanted, within = 12) =>
  wanted.every((channel, index) => Math.abs(found[index] - channel) <= within);

/** One deck of made-up pieces. */
async function printDeck(pieces, settings, photos, onProgress) {
  const order = { title: 'Test', settings: { ...SETTINGS, base: BASE, ...settings } };
  const plan = planOf([{ id: 'deck', title: 'Deck', isDeck: true, pieces }], order);
  return printPlan(order, plan, FONTS, onProgress, photos);
}

const plain = (ground) => ({ ...CARD_SIZES.poker, ground, shapes: [] });
const colourOf = (index) => fromHsl(47 * index, 0.9, 0.3 + 0.2 * (index % 3));
function colouredCards(count) {
  const back = plain('#123456');
  return range(count).map((index) => ({
    id: `${index}`,
    name: `Card ${index}`,
    count: 1 + (index % 2),
    front: plain(colourOf(index)),
    back,
  }));
}

describe('one card a page', () => {
  test('has a front and a back for every copy, with trim and bleed boxes', async () => {
    const { bytes } = await printKit('hero-realms', { format: 'pages', size: 'poker', bleed: 3.175 }, WOLVES);
    const pages = (await PDFDocument.load(bytes)).getPages();
    const points = (box) => Object.values(box).map((length) => Math.round(100 * length) / 100);
    expect(pages).toHaveLength(6);
    for (const page of pages) {
      expect([page.getMediaBox(), page.getBleedBox(), page.getTrimBox()].map(points)).toEqual([
        [0, 0, 198, 270],
        [0, 0, 198, 270],
        [9, 9, 180, 252],
      ]);
    }
    const read = await readPdf(bytes);
    expect(read.map(({ texts }) => texts[0].text)).toEqual([
      'Dire Wolf',
      'Hero Realms',
      'Dire Wolf',
      'Hero Realms',
      'Spark',
      'Hero Realms',
    ]);
    expect(read[1].texts[0].x).toBeCloseTo(69.85 / 2, 1);
  });

  test('has no backs if fronts only are asked for', async () => {
    expect(
      await readPdf((await printKit('hero-realms', { format: 'pages', layout: 'fronts' }, WOLVES)).bytes),
    ).toHaveLength(3);
  });
});

test.each([
  ['hero-realms', 144],
  ['heroes-fall', 216],
  ['tenefyr', 162],
])('a print service is sent all the cards of %s, and nothing of another size', async (game, cards) => {
  const { stock } = await loadDefinition(game);
  const { pages } = await planKit(game, { title: game, content: stock, settings: { ...SETTINGS, format: 'pages' } });
  expect([...tally(pages.map(({ size }) => `${size.width} × ${size.height}`))]).toEqual([['63 × 88', 2 * cards]]);
});

describe('PNGs', () => {
  test.each([
    [SERVICES['game-crafter'], [825, 1125]],
    [SERVICES.makeplayingcards, [822, 1122]],
    [{ size: 'standard', dpi: 600 }, [1488, 2079]],
  ])('at %o are %o, and say their resolution', async (settings, size) => {
    const { files, named, text } = await readZip(
      (await printKit('hero-realms', { format: 'png', ...settings }, WOLVES)).bytes,
    );
    expect(named(/png$/)).toEqual(['fronts/1-dire-wolf.png', 'fronts/2-spark.png', 'backs/1-reprints-back.png']);
    expect(named(/png$/).map((name) => sizeOfPng(files[name]))).toEqual([size, size, size]);
    const png = Buffer.from(files['fronts/2-spark.png']);
    const chunk = png.indexOf('pHYs');
    expect(Math.round(png.readUInt32BE(chunk + 4) * 0.0254)).toBe(settings.dpi);
    expect(png.readUInt32BE(chunk + 13)).toBe(crc32(png.subarray(chunk, chunk + 13)));
    expect(text('list.csv').split('\r\n')[1]).toBe('fronts/1-dire-wolf.png,backs/1-reprints-back.png,2');
    expect(text('Made with Tableside.txt')).toContain('game-icons.net, CC BY 3.0');
  });

  test('are what the PDF has, letters and figures too, with the frame carried to the very edge', async () => {
    const settings = { size: 'poker', bleed: 3.175, dpi: 254 };
    const { files } = await readZip((await printKit('hero-realms', { ...settings, format: 'png' }, WOLVES)).bytes);
    const picture = await readPicture(files['fronts/1-dire-wolf.png']);
    const { bytes } = await printKit('hero-realms', { ...settings, format: 'pages' }, WOLVES);
    const [[{ texts }], page] = [await readPdf(bytes), await renderPage(bytes, 1, 10)];
    expect(texts.length).toBeGreaterThan(4);
    for (const box of texts) {
      const [greys, pixels] = [
        page.greys(box),
        picture.in(...[box.left, box.top, box.width, box.height].map((mm) => 10 * mm)),
      ];
      const gaps = [...greys].map((grey, pixel) => Math.abs(1 - pixels[4 * pixel + 1] / 255 - grey));
      expect(sumBy(gaps, Number) / gaps.length, box.text).toBeLessThan(0.09);
    }
    const [right, foot] = picture.size.map((length) => length - 1);
    const frame = picture.at(40, 500);
    expect([picture.at(0, 0), picture.at(right, 0), picture.at(right, foot), picture.at(0, 500)]).toEqual([
      frame,
      frame,
      frame,
      frame,
    ]);
    expect([frame[1] < 128, frame[3]]).toEqual([true, 255]);
  });

  test('are painted one at a time, as the zip is read', async () => {
    const reports = [];
    const zip = await printDeck(colouredCards(5), { format: 'png', dpi: 72 }, undefined, (done) => reports.push(done));
    for await (const part of zip) if (Buffer.from(part).includes('fronts/3-card-2.png')) break;
    expect(reports).toEqual([1, 2]);
  });

  test('have safe and distinct names, whatever the cards are called', async () => {
    const names = ['../Épée', '=SUM(A1)', 'سيف', 'سيف'];
    const pieces = colouredCards(4).map((piece, index) => ({ ...piece, name: names[index] }));
    const { named } = await readZip(await printDeck(pieces, { format: 'png', dpi: 72, layout: 'fronts' }));
    expect(named(/png$/)).toEqual(['fronts/1-epee.png', 'fronts/2-sum-a1.png', 'fronts/3.png', 'fronts/4.png']);
  });

  test('are refused before any work if one would be too large to paint', async () => {
    await expect(printKit('hexfall', { format: 'png', dpi: 1200 })).rejects.toThrow(/would be \d+ × \d+ pixels/);
  });
});

describe('a photo that is a whole card', () => {
  const pen = createCanvas(500, 700).getContext('2d');
  for (const [colour, y] of [
    ['#ff0000', 0],
    ['#0000ff', 350],
  ])
    Object.assign(pen, { fillStyle: colour }).fillRect(0, y, 500, 350);
  const photos = async () => pen.canvas.toBuffer('image/jpeg');
  const front = covered(plain('#00ff00'), { photo: { hash: 'halves', width: 500, height: 700 }, framing: 'whole' });
  const pieces = [{ id: 'card', name: 'Card', count: 1, front, back: front }];

  test.each(['png', 'tts'])('reaches every corner of each picture: %s', async (format) => {
    const { files, named } = await readZip(await printDeck(pieces, { format, bleed: 3.175, dpi: 100 }, photos));
    expect(named(/g$/)).toHaveLength(2);
    for (const name of named(/g$/)) {
      const { size, at } = await readPicture(files[name]);
      for (const x of [0, size[0] - 1])
        expect([isNear(at(x, 0), [255, 0, 0]), isNear(at(x, size[1] - 1), [0, 0, 255])]).toEqual([true, true]);
    }
  });

  test('goes on into the bleed of its page', async () => {
    const page = await renderPage(
      await buffer(await printDeck(pieces, { format: 'pages', bleed: 3.175 }, photos)),
      2,
      4,
    );
    expect([isNear(page.at(0.5, 0.5), [255, 0, 0]), isNear(page.at(69, 94.5), [0, 0, 255])]).toEqual([true, true]);
  });
});

describe('Tabletop Simulator', () => {
  async function opened(zip) {
    const { files, named, text } = await readZip(zip);
    const json = text(named(/json$/)[0]);
    const addresses = [...json.matchAll(/URL": "(.*?)"/g)].map(([, address]) => address);
    expect(new Set(addresses)).toEqual(new Set(named(/jpg$/).map((name) => BASE + name)));
    return {
      objects: JSON.parse(json).ObjectStates,
      pictureAt: (address) => readPicture(files[address.slice(BASE.length)]),
    };
  }

  test.each([1, 70, 71])('finds each copy of %i cards in its own slot, on sheets within its limits', async (count) => {
    const pieces = colouredCards(count);
    const { objects, pictureAt } = await opened(await printDeck(pieces, { format: 'tts' }));
    const [deck] = objects;
    const cards = deck.ContainedObjects ?? [deck];
    expect(objects).toHaveLength(1);
    expect(deck.DeckIDs ?? [deck.CardID]).toEqual(cards.map(({ CardID }) => CardID));
    expect(tally(cards.map(({ Nickname }) => Nickname))).toEqual(
      new Map(pieces.map((piece) => [piece.name, piece.count])),
    );
    expect(Object.keys(deck.CustomDeck)).toHaveLength(Math.ceil(count / 70));
    for (const [number, { FaceURL, BackURL, NumWidth, NumHeight, BackIsHidden }] of Object.entries(deck.CustomDeck)) {
      const { size, at } = await pictureAt(FaceURL);
      const [width, height] = [size[0] / NumWidth, size[1] / NumHeight];
      expect([NumWidth <= 10, NumHeight <= 7, Math.max(...size) <= 4096, BackIsHidden]).toEqual([
        true,
        true,
        true,
        true,
      ]);
      expect(width / height).toBeCloseTo(2.5 / 3.5, 2);
      expect(isNear((await pictureAt(BackURL)).at(9, 9), channelsOf('#123456'))).toBe(true);
      for (const { CardID, Nickname } of cards.filter((card) => Math.floor(card.CardID / 100) === Number(number))) {
        const slot = CardID % 100;
        const middle = at(((slot % NumWidth) + 0.5) * width, (Math.floor(slot / NumWidth) + 0.5) * height);
        expect(isNear(middle, channelsOf(colourOf(Number(Nickname.slice(5))))), Nickname).toBe(true);
      }
    }
  });

  test('has a starting deck for each player', async () => {
    const { bytes } = await printKit(
      'hero-realms',
      { format: 'tts', base: BASE, dpi: 72 },
      { components: ['starters'], choices: { players: 3 } },
    );
    const decks = (await opened(bytes)).objects.map(({ ContainedObjects }) =>
      Object.fromEntries(tally(ContainedObjects.map(({ Nickname }) => Nickname))),
    );
    expect(decks).toEqual(range(3).map(() => ({ Gold: 7, Shortsword: 1, Dagger: 1, Ruby: 1 })));
  });

  test('has Hexfall’s tiles as hexagons with backs, and its standees as figures, each in a place of its own', async () => {
    const { bytes } = await printKit(
      'hexfall',
      { format: 'tts', base: BASE, dpi: 72 },
      { components: ['tiles', 'standees'] },
    );
    const { objects } = await opened(bytes);
    const tiles = objects.filter(({ CustomImage }) => CustomImage.CustomTile?.Type === 1);
    expect([tiles.length, new Set(tiles.map(({ CustomImage }) => CustomImage.ImageSecondaryURL)).size]).toEqual([
      19, 1,
    ]);
    expect(objects.filter(({ Name }) => Name === 'Figurine_Custom')).toHaveLength(26);
    expect(new Set(objects.map(({ Transform }) => `${Transform.posX} ${Transform.posZ}`)).size).toBe(45);
  });

  test('is given a new name for a picture that has changed, as it keeps the old one', async () => {
    const [before, after] = await Promise.all(
      ['#ff0000', '#00ff00'].map(async (ground) => {
        const pieces = colouredCards(1).map((piece) => ({ ...piece, front: plain(ground) }));
        return (await readZip(await printDeck(pieces, { format: 'tts', dpi: 72 }))).named(/jpg$/);
      }),
    );
    expect(before.map((name) => after.includes(name))).toEqual([false, true]);
  });

  test.each([
    ['https://example.org', 'https://example.org/'],
    [' https://example.org/a// ', 'https://example.org/a/'],
    ['"C:\\My Games\\Cards"', 'file:///C:/My Games/Cards/'],
    ['/home/ann/cards', 'file:///home/ann/cards/'],
    ['file:///D:/cards', 'file:///D:/cards/'],
    ['https://example.org/share?id=7', undefined],
    ['https://', undefined],
    ['cards', undefined],
    ['', undefined],
  ])('takes the base %j as %j', (base, address) => expect(addressOf(base)).toBe(address));
});
