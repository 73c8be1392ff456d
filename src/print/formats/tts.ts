/** `tts`: sheets of cards and a saved object, for Tabletop Simulator. */
import { at, maxBy, range, repeat, unique } from '../../rules/core/lists.ts';
import type { Drawing, Size } from '../core/drawing.ts';
import type { Component, Piece } from '../core/kit.ts';
import { WHITE } from '../core/palette.ts';
import type { Settings } from '../core/settings.ts';
import { boxOf, group, rectangle } from '../core/shapes.ts';
import { alone, type Bundle, type Plate, pixelsOf, plainBack, rowsIn, stemOf } from './plates.ts';
import { addressOf, type Pile, savedObject, type Thing } from './saved-object.ts';

/** The program's limits on a sheet, and the side that it recommends. */
const SHEET = { columns: 10, rows: 7, pixels: 4096 };

type AddPlate = (name: string, cells: readonly Drawing[]) => Plate;

export function ttsBundle(components: readonly Component[], title: string, { dpi }: Settings): Bundle {
  const plates: Plate[] = [];
  const add: AddPlate = (name, cells) => {
    plates.push({ name, stem: stemOf(plates.length, 10, name), cells, ...arranged(cells, dpi) });
    return at(plates, -1);
  };
  const backs = new Map<Drawing, Plate>();
  const addBack = (name: string, back: Drawing): Plate => {
    const plate = backs.get(back) ?? add(`${name}, back`, [filling(back)]);
    backs.set(back, plate);
    return plate;
  };
  const piles = components.filter(({ isDeck }) => isDeck).flatMap((deck) => pilesOf(deck, add, addBack));
  const things = components
    .filter(({ isDeck }) => !isDeck)
    .flatMap((component) =>
      component.pieces.map(({ name, count, front, back, upright }): Thing => {
        const face = add(name, [filling(upright ?? front)]);
        const kind = upright ? 'figure' : front.outline === 'hexagon' ? 'hexagon' : 'tile';
        return { name, count, kind, size: upright ?? front, face, back: back ? addBack(component.title, back) : face };
      }),
    );
  const file = `${title}.json`;
  return {
    plates,
    type: 'jpeg',
    isStamped: true,
    about: (base) => [
      `1. Put the pictures at ${base}, where the saved object looks for them. Other players see them only at a web address, or after Modding, Cloud Manager, Upload All.`,
      `2. Put "${file}" in Tabletop Simulator's "Saves/Saved Objects" folder.`,
      '3. At a table, choose Objects, then Saved Objects.',
    ],
    texts: (fileOf, base) => ({
      [file]: JSON.stringify(
        savedObject(title, piles, things, (plate) => `${addressOf(base)}${fileOf(plate)}`),
        undefined,
        2,
      ),
    }),
  };
}

/** A sheet has one back, so a deck is parted by its backs. Copies share a slot. */
function pilesOf(
  { title, pieces, shares = 1 }: Component,
  add: AddPlate,
  addBack: (name: string, back: Drawing) => Plate,
): Pile[] {
  const backs = unique(pieces.map(({ back }) => back));
  return backs.flatMap((back, index) => {
    const alike = pieces.filter((piece) => piece.back === back);
    const { front } = at(alike, 0);
    const name = backs.length > 1 ? `${title} ${index + 1}` : title;
    const cards = sheetfuls(alike).flatMap((held) => {
      const faces = add(
        name,
        held.map((piece) => alone(piece.front, 0)),
      );
      return held.flatMap((piece, slot) => repeat({ name: piece.name, faces, slot }, piece.count));
    });
    const backPlate = addBack(name, back ?? plainBack(front));
    const hands = alike.every(({ count }) => count % shares === 0) ? shares : 1;
    return range(hands).map((hand) => ({
      name,
      size: front,
      back: backPlate,
      cards: cards.filter((_, place) => place % hands === hand),
    }));
  });
}

/** As few sheets as hold them, evenly filled, as an emptier sheet has sharper cards. */
function sheetfuls(pieces: readonly Piece[]): Piece[][] {
  const count = Math.ceil(pieces.length / (SHEET.columns * SHEET.rows));
  const start = (sheet: number): number => Math.ceil((sheet * pieces.length) / count);
  return range(count).map((sheet) => pieces.slice(start(sheet), start(sheet + 1)));
}

/** The columns that keep cards sharpest, then leave the fewest slots empty, and then make the widest sheet. */
function arranged(cells: readonly Drawing[], dpi: number): { columns: number; pixels: Size } {
  const wanted = pixelsOf(at(cells, 0), dpi);
  const ways = range(SHEET.columns)
    .map((index) => ({ columns: index + 1, rows: rowsIn({ cells, columns: index + 1 }) }))
    .filter(({ rows }) => rows <= SHEET.rows)
    .map(({ columns, rows }) => {
      const share = Math.min(1, SHEET.pixels / (columns * wanted.width), SHEET.pixels / (rows * wanted.height));
      const pixels = { width: Math.floor(share * wanted.width), height: Math.floor(share * wanted.height) };
      return { columns, pixels, slots: columns * rows };
    });
  const { columns, pixels } = maxBy(ways.reverse(), (way) => 100 * way.pixels.width - way.slots);
  return { columns, pixels };
}

/** A JPEG has no transparency, and a hexagonal tile is cut from a square, so the ground fills the picture. */
function filling(piece: Drawing): Drawing {
  const { width, height, outline, ground = WHITE } = piece;
  const size = { width, height: outline === 'hexagon' ? width : height };
  const shapes = [
    rectangle(boxOf(size), { fill: ground }),
    group(alone(piece, 0).shapes, { x: 0, y: (size.height - height) / 2 }),
  ];
  return { ...size, shapes };
}
