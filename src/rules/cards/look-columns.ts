/** The columns that every game's cards may have, and that no rule reads. */
import { type Framing, MOST_ZOOM, PHOTO_LIMITS } from '../core/album.ts';
import { COLOUR_NAMES, DESIGN_LIMITS, type Look, type Named } from '../core/design.ts';
import type { Columns } from './card-format.ts';
import { type Column, isNothing, wordsColumn } from './columns.ts';
import { Misfit } from './scanner.ts';

type Use = Pick<Column, 'help' | 'aliases' | 'types' | 'isKept'>;

function line(use: Use, maxLength: number = DESIGN_LIMITS.line): Column<string> {
  const column = wordsColumn('line', maxLength, { ...use, isExtra: true });
  return { ...column, read: (cell) => (isNothing(cell) ? undefined : column.read(cell)) };
}

function colourColumn(use: Use): Column<string> {
  const expected = 'a colour, such as teal or #2a7a70';
  return {
    ...line(use),
    control: { kind: 'colour' },
    expected,
    read(cell) {
      const colour = cell.toLowerCase();
      if (COLOUR_NAMES.some((name) => name === colour)) return colour;
      if (/^#?[\da-f]{6}$/.test(colour)) return `#${colour.slice(-6)}`;
      if (/^#[\da-f]{3}$/.test(colour)) return colour.replace(/\w/g, '$&$&');
      if (isNothing(cell)) return undefined;
      throw new Misfit(expected);
    },
  };
}

function framingColumn(use: Use): Column<Framing> {
  const expected = `“whole”, or the point to keep in view and a zoom of up to ${MOST_ZOOM}, as in “50% 30% x1.5”`;
  const rounded = (value: number): number => Number(value.toFixed(2));
  return {
    ...use,
    isExtra: true,
    control: { kind: 'line' },
    expected,
    read(cell) {
      if (isNothing(cell)) return undefined;
      if (cell.toLowerCase() === 'whole') return 'whole';
      const found = /^([\d.,]+) ?% ([\d.,]+) ?%(?: [x×] ?([\d.,]+))?$/i.exec(cell) ?? [];
      const [x = -1, y = -1, zoom = 1] = found.slice(1).map((part = '1') => Number(part.replace(',', '.')));
      if (!(x >= 0 && x <= 100 && y <= 100 && zoom >= 1 && zoom <= MOST_ZOOM)) throw new Misfit(expected);
      return { x: x / 100, y: y / 100, zoom };
    },
    write: (value) =>
      value === 'whole' ? value : `${rounded(100 * value.x)}% ${rounded(100 * value.y)}% x${rounded(value.zoom)}`,
  };
}

/** @param types The types of row that are cards, where some are not. */
export function lookColumns(types?: readonly string[]): Columns<Look & Pick<Named, 'id'>> {
  const paragraph = (use: Use & Partial<Column>): Column<string> =>
    wordsColumn('paragraph', DESIGN_LIMITS.wording, { types, isExtra: true, ...use });
  return {
    text: paragraph({
      isExtra: false,
      help: 'Your own words, printed after any that the notation gives. With no notation, the card only prints.',
    }),
    wording: paragraph({
      aliases: ['own wording', 'printed text'],
      help: 'Your own words, printed in place of those that the notation gives.',
    }),
    flavour: paragraph({
      aliases: ['flavor', 'flavour text', 'flavor text', 'lore', 'quote'],
      help: 'Printed in italics. It never stops play.',
    }),
    subtype: line({ types, aliases: ['traits', 'tribe'], help: 'Printed after the type.' }),
    colour: colourColumn({ types, aliases: ['color', 'frame colour', 'frame color'], help: 'Of its frame and scene.' }),
    set: line({ types, aliases: ['expansion', 'set name', 'pack'], help: 'Cards of different sets may share a name.' }),
    artist: line({ types, aliases: ['illustrator', 'art by', 'art credit'], help: 'Credited at the card’s foot.' }),
    picture: line(
      { types, isKept: true, aliases: ['image', 'art', 'artwork', 'photo'], help: 'The name of your picture’s file.' },
      PHOTO_LIMITS.name,
    ),
    framing: framingColumn({ types, isKept: true, help: 'Which part of the picture shows.' }),
    id: line({ types, help: 'Stays the same when a card is renamed. Left blank, it is made from the name.' }, 120),
  };
}
