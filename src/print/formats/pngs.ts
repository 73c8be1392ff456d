/** `png`: a picture of each face and back, for a print service that takes those. */
import { sumBy, unique } from '../../rules/core/lists.ts';
import type { Drawing } from '../core/drawing.ts';
import type { Component } from '../core/kit.ts';
import type { Settings } from '../core/settings.ts';
import { alone, type Bundle, type Plate, pixelsOf, stemOf } from './plates.ts';

/** A card at the finest resolution is under this, and so is every phone's limit on a canvas. */
const MOST_PIXELS = 4096 * 4096;
const LIST = 'list.csv';

export function pngBundle(components: readonly Component[], { bleed, dpi, layout }: Settings): Bundle {
  const pieces = components.flatMap(({ title, pieces: own }) => own.map((piece) => ({ ...piece, title })));
  const platesOf = (folder: string, sides: readonly (readonly [Drawing, string])[]): Map<Drawing, Plate> => {
    const [order, names] = [unique(sides.map(([side]) => side)), new Map(sides.toReversed())];
    return new Map(
      order.map((side, index) => {
        const [name, cell] = [names.get(side) ?? '', alone(side, bleed)];
        const pixels = pixelsOf(cell, dpi);
        if (pixels.width * pixels.height > MOST_PIXELS) {
          throw new RangeError(
            `${name} would be ${pixels.width} × ${pixels.height} pixels. Choose a lower resolution.`,
          );
        }
        return [
          side,
          { name, stem: `${folder}/${stemOf(index, order.length, name)}`, cells: [cell], columns: 1, pixels },
        ];
      }),
    );
  };
  const fronts = platesOf(
    'fronts',
    pieces.map(({ front, name }) => [front, name]),
  );
  const backs = platesOf(
    'backs',
    pieces.flatMap(({ back, title }) => (back && layout !== 'fronts' ? [[back, `${title}, back`] as const] : [])),
  );
  return {
    plates: [...fronts.values(), ...backs.values()],
    type: 'png',
    about: () => [
      `There is one picture of each face and back, at ${dpi} dpi, with ${bleed} mm of bleed outside the cut on every side.`,
      `${LIST} gives each face's back, and how many copies of it make the ${sumBy(pieces, ({ count }) => count)} pieces.`,
    ],
    // A file's name has only letters, digits and dashes, so no cell needs quoting or can be taken for a formula.
    texts(fileOf) {
      const rows = pieces.map(({ front, back, count }) =>
        [...[fronts.get(front), back && backs.get(back)].map((plate) => (plate ? fileOf(plate) : '')), count].join(),
      );
      return { [LIST]: ['front,back,copies', ...rows, ''].join('\r\n') };
    },
  };
}
