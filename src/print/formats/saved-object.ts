/** Tabletop Simulator's save-file format, as far as decks, tiles and figures need it. */
import { at, range, unique } from '../../rules/core/lists.ts';
import type { Size } from '../core/drawing.ts';
import { rounded } from '../core/shapes.ts';
import { type Plate, rowsIn } from './plates.ts';

export interface Pile {
  readonly name: string;
  readonly size: Size;
  readonly back: Plate;
  readonly cards: readonly { readonly name: string; readonly faces: Plate; readonly slot: number }[];
}

/** Any piece that is not a card. */
export interface Thing {
  readonly name: string;
  readonly count: number;
  readonly kind: 'tile' | 'hexagon' | 'figure';
  readonly size: Size;
  readonly face: Plate;
  readonly back: Plate;
}

type Json = Readonly<Record<string, unknown>>;
type Locate = (plate: Plate) => string;

/** At a scale of 1 a card is about 3 of the table's units tall, and a tile is 2 across. */
const MM_PER_UNIT = 29;
const TILE_UNITS = 2;
const ROW_UNITS = 44;
const GAP_UNITS = 0.5;
const TILE_TYPES = { tile: 0, hexagon: 1 };
const UNTINTED = { r: 1, g: 1, b: 1 };

export const BASE_WANTED = 'the full path of the folder that you will unzip into, or a web address';

/** What a file's name follows in its address. The program has no relative paths, so those give nothing. */
export function addressOf(base: string): string | undefined {
  const place = base
    .trim()
    .replace(/^"(.*)"$/, '$1')
    .replaceAll('\\', '/')
    .replace(/\/*$/, '/');
  if (/^(https?:\/\/[^/?#\s]+\/[^?#]*|file:\/\/.+)$/i.test(place)) return place;
  return base.trim() !== '' && /^(\/|[a-z]:\/)/i.test(place) ? `file:///${place.replace(/^\//, '')}` : undefined;
}

export function savedObject(title: string, piles: readonly Pile[], things: readonly Thing[], locate: Locate): Json {
  const place = createPlacer();
  const sheets = unique(piles.flatMap(({ cards }) => cards.map(({ faces }) => faces)));
  const ObjectStates = [
    ...piles.map((pile) => deckOf(pile, sheets, place(pile.size), locate)),
    ...things.flatMap((thing) => copiesOf(thing, place(thing.size), locate)),
  ];
  return { SaveName: title, GameMode: '', Date: '', Table: '', Sky: '', Note: '', Rules: '', ObjectStates };
}

interface Spot {
  readonly posX: number;
  readonly posZ: number;
}

/** Gives out places in rows, from the far left. */
function createPlacer(): (size: Size) => Spot {
  let [left, top, tallest] = [0, 0, 0];
  return (size) => {
    const [width, depth] = [size.width / MM_PER_UNIT + GAP_UNITS, size.height / MM_PER_UNIT + GAP_UNITS];
    if (left + width > ROW_UNITS) [left, top, tallest] = [0, top + tallest, 0];
    left += width;
    tallest = Math.max(tallest, depth);
    return { posX: rounded(left - width / 2 - ROW_UNITS / 2), posZ: rounded(ROW_UNITS / 4 - top - depth / 2) };
  };
}

function transformOf(spot: Spot, { posY = 1, rotZ = 0, scale = 1 } = {}): Json {
  return { ...spot, posY, rotX: 0, rotY: 180, rotZ, scaleX: scale, scaleY: 1, scaleZ: scale };
}

/** Face down. A card's id is its sheet's number, times 100, plus its slot. */
function deckOf({ name, back, cards }: Pile, sheets: readonly Plate[], spot: Spot, locate: Locate): Json {
  const Transform = transformOf(spot, { rotZ: 180 });
  const numberOf = (faces: Plate): number => sheets.indexOf(faces) + 1;
  const customDeck = (used: readonly Plate[]): Json =>
    Object.fromEntries(
      used.map((faces) => [
        numberOf(faces),
        {
          FaceURL: locate(faces),
          BackURL: locate(back),
          NumWidth: faces.columns,
          NumHeight: rowsIn(faces),
          // Otherwise the last slot is taken for the face that other players see.
          BackIsHidden: true,
          UniqueBack: false,
          Type: 0,
        },
      ]),
    );
  const ContainedObjects = cards.map(({ name: Nickname, faces, slot }) => ({
    Name: 'Card',
    Nickname,
    Transform,
    Hands: true,
    CardID: 100 * numberOf(faces) + slot,
    CustomDeck: customDeck([faces]),
  }));
  if (cards.length === 1) return at(ContainedObjects, 0);
  return {
    Name: 'DeckCustom',
    Nickname: name,
    Transform,
    DeckIDs: ContainedObjects.map(({ CardID }) => CardID),
    CustomDeck: customDeck(unique(cards.map(({ faces }) => faces))),
    ContainedObjects,
  };
}

/** Face up, in a stack. */
function copiesOf({ name, count, kind, size, face, back }: Thing, spot: Spot, locate: Locate): Json[] {
  const images = { ImageURL: locate(face), ImageSecondaryURL: locate(back) };
  const across = kind === 'hexagon' ? size.width : Math.min(size.width, size.height);
  const scale = rounded(across / MM_PER_UNIT / TILE_UNITS);
  return range(count).map((copy) => {
    const shared = { Nickname: name, ColorDiffuse: UNTINTED };
    const Transform = transformOf(spot, { posY: 1 + copy / 4, scale });
    if (kind === 'figure')
      return { Name: 'Figurine_Custom', ...shared, Transform: { ...Transform, scaleY: scale }, CustomImage: images };
    const CustomTile = { Type: TILE_TYPES[kind], Thickness: 0.1, Stackable: false, Stretch: true };
    return { Name: 'Custom_Tile', ...shared, Transform, CustomImage: { ...images, CustomTile } };
  });
}
