/** A kit's opening page: what is in it, what else is needed, how to build it, and the table set up. */
import { at, range } from '../../rules/core/lists.ts';
import { counted } from '../../rules/core/words.ts';
import { buildingSteps } from './building.ts';
import type { Box, Drawing, Shape } from './drawing.ts';
import { type Component, type Guide, isForReading, piecesIn, type Step } from './kit.ts';
import { miniatureIn } from './miniature.ts';
import { BODY, booklet, heading, pageWith } from './page.ts';
import { type Palette, paletteOf } from './palette.ts';
import type { Settings } from './settings.ts';
import { centreOf, columnsOf, group, inset, rowsOf, splitDown } from './shapes.ts';
import type { Livery } from './storage.ts';
import { fanned, TABLE } from './tabletop.ts';
import { label, text } from './text.ts';

const HEADING = { height: 7, points: 14, gap: 2 };
const MOST_IN_A_ROW = 7;
/** A set of very many decks shows the first, and the rest as one. */
const MOST_SHOWN = 2 * MOST_IN_A_ROW;

export function openingPage(
  guide: Guide,
  components: readonly Component[],
  livery: Livery,
  settings: Settings,
): Component {
  const { title, colour, emblem } = livery;
  const palette = paletteOf(colour, settings.ink);
  const cut = components.filter((component) => !isForReading(component));
  const sample = cut[0]?.pieces.find(({ count }) => count > 0);
  const steps = [...(sample ? buildingSteps(sample, guide.stock, settings) : []), guide.step];

  const [upper, table] = splitDown(BODY, -(TABLE.height + HEADING.height + HEADING.gap));
  const [contents, building] = splitDown(upper, 55);
  const shapes = [
    ...section('In this kit', contents, palette, (box) => {
      const [shelf, needs] = splitDown(box, -11.5);
      return [
        ...drawContents(components, shelf, palette),
        text([{ bold: 'You also need ', colour: palette.accent }, guide.needs], inset(needs, 0, 1), { points: 10 }),
      ];
    }),
    ...section('How to build it', building, palette, (box) =>
      columnsOf(inset(box, -2, 0), steps.length).flatMap((column, index) =>
        drawStep(at(steps, index), index + 1, inset(column, 2, 0), palette),
      ),
    ),
    ...section(guide.tableTitle, table, palette, (box) => [group(guide.table.shapes, box)]),
  ];
  const masthead = { title, subtitle: 'Start here: build the kit, then set up the table.', colour, icon: emblem };
  return booklet('guide', 'Opening page', [pageWith(masthead, settings.ink, shapes)]);
}

function section(title: string, box: Box, palette: Palette, fill: (body: Box) => Shape[]): Shape[] {
  const [top, body] = splitDown(box, HEADING.height);
  return [...heading(title, top, HEADING.points, palette), ...fill(splitDown(body, HEADING.gap)[1])];
}

function drawContents(components: readonly Component[], box: Box, { accent }: Palette): Shape[] {
  const rest = components.slice(MOST_SHOWN - 1);
  const others =
    rest.length > 1 ? [{ id: 'rest', title: 'The rest', pieces: rest.flatMap(({ pieces }) => pieces) }] : rest;
  const shown: Component[] = [...components.slice(0, MOST_SHOWN - 1), ...others];
  const rows = shown.length > MOST_IN_A_ROW + 1 ? 2 : 1;
  const cells = rowsOf(box, rows).flatMap((row) => columnsOf(row, Math.ceil(shown.length / rows)));
  return shown.flatMap((component, index) => {
    const [picture, words] = splitDown(at(cells, index), rows === 1 ? -9 : -6);
    const room = { width: Math.min(0.58 * picture.width, 21), height: 0.84 * picture.height };
    const samples = samplesOf(component).map((front) => miniatureIn(front, room));
    const count = counted(
      piecesIn([component]),
      component.isDeck ? 'card' : isForReading(component) ? 'page' : 'piece',
    );
    const name = [{ bold: component.title }, rows === 1 ? '\n' : ': ', { text: count, colour: accent }];
    return [
      ...fanned(samples, centreOf(picture), 0.15, 6),
      label(name, inset(words, 0.3, 0), { font: 'body', points: 9, anchor: 'top' }),
    ];
  });
}

/** Up to three, from across the component, with its first on top. */
function samplesOf({ pieces }: Component): Drawing[] {
  const printed = pieces.filter(({ count }) => count > 0);
  const wanted = Math.min(3, piecesIn([{ pieces }]));
  return range(wanted)
    .map((index) => at(printed, Math.floor((index * printed.length) / wanted)).front)
    .reverse();
}

function drawStep({ title, words, draw }: Step, number: number, box: Box, { accent }: Palette): Shape[] {
  const [picture, below] = splitDown(box, 25);
  const rich = [{ bold: `${number}. ${title}. `, colour: accent }, words];
  return [...draw(picture), text(rich, inset(below, 0, 1.2), { points: 8.5, anchor: 'top' })];
}
