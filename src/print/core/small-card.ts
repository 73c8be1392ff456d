/** A card at the sizes that a hand or a market has room for: its name, its picture and its figures, all set large. */
import { sumBy } from '../../rules/core/lists.ts';
import type { Card } from './card.ts';
import type { Box, Drawing, Shape } from './drawing.ts';
import type { Style } from './kit.ts';
import { BLACK, mix, PARCHMENT, paletteOf, TINTS, WHITE } from './palette.ts';
import { boxAround, boxOf, circle, inset, lineAbove, path, rectangle, splitDown } from './shapes.ts';
import { label, lengthOf, type Rich, text } from './text.ts';
import { PLAIN_TRIM, windowOn } from './trim.ts';

/** One line under the picture. An `aside` is a lesser ability, and `words` are shown only where they can be read. */
export interface Figures {
  readonly text: Rich;
  readonly role: 'main' | 'aside' | 'words';
  /** Where a hand is so large that only a card's left edge shows. */
  readonly align?: 'left';
}

/** In millimetres and points, on a card that is drawn 63 wide however small it is shown. */
const MEASURES = {
  figures: { title: 15, name: 28, badge: 19, main: [19, 42], aside: [12, 27], words: [0, 0] },
  words: { title: 11, name: 20, badge: 14, main: [13, 30], aside: [9, 18], words: [17, 15.5] },
} as const;

const BORDER = 2.2;
const LEAST_PICTURE = 30;

export function smallFace(card: Card, { card: size, detail = 'figures' }: Style): Drawing {
  const { colour, badge, plate, trim = PLAIN_TRIM } = card;
  const measures = MEASURES[detail];
  const palette = paletteOf(colour, 'full');
  const lines = (card.figures ?? []).filter(({ role }) => measures[role][0] > 0);
  const inner = inset(boxOf(size), BORDER);
  const [title, belowTitle] = splitDown({ ...inner, y: 0, height: inner.height + BORDER }, measures.title);
  const wanted = sumBy(lines, ({ role }) => measures[role][0]);
  const [art, box] = splitDown(belowTitle, Math.max(LEAST_PICTURE, belowTitle.height - wanted));

  // A cost and a shield share the picture's right edge.
  const mark = badge && plate ? Math.min(measures.badge, art.height / 1.95) : measures.badge;
  let top = box.y;
  const figures = lines.flatMap(({ text: rich, role, align }, index): Shape[] => {
    const [height, points] = measures[role];
    const row = { ...box, y: top, height: (height * box.height) / wanted };
    top += row.height;
    const rule = role === 'aside' && index > 0 ? [lineAbove(inset(row, 2, 0), { ...palette.rule, weight: 0.5 })] : [];
    return [
      ...rule,
      label(rich, inset(row, 1.2, 0.3), { points, align: align ?? 'centre', font: role === 'words' ? 'body' : 'bold' }),
    ];
  });

  return {
    ...size,
    ground: mix(colour, BLACK, 0.3),
    shapes: [
      nameIn(card.shortName ?? card.name, inset(title, 1.2, 0.4), measures.name),
      ...(lines.length > 0 ? [rectangle(box, palette.paper, 0, 2)] : []),
      ...windowOn(card, art, trim, 'full'),
      ...figures,
      ...(badge ? coin(badge, art, mark) : []),
      ...(plate ? shield(plate, art, mark) : []),
    ],
  };
}

/** On one line, unless that would take more than a quarter off its size. */
function nameIn(name: string, box: Box, points: number): Shape {
  const type = { font: 'title', colour: PARCHMENT, points } as const;
  const share = box.width / lengthOf(name, type);
  return text(name, box, { ...type, points: share > 0.75 ? Math.min(1, share - 0.001) * points : 0.75 * points });
}

function coin({ text: rich, tint = TINTS.gold }: NonNullable<Card['badge']>, art: Box, size: number): Shape[] {
  const centre = { x: art.x + art.width - 0.44 * size, y: art.y + 0.5 * size };
  const glow = { x: centre.x - size / 5, y: centre.y - size / 5, radius: 0.8 * size, to: mix(tint, BLACK, 0.2) };
  return [
    { ...circle(centre, size, { fill: mix(tint, WHITE, 0.55), stroke: BLACK, weight: 0.7 }), glow },
    label(rich, boxAround(centre, 0.9 * size), { points: 2 * size }),
  ];
}

function shield({ figure, isDark }: NonNullable<Card['plate']>, art: Box, size: number): Shape[] {
  const [width, fill, colour] = [0.88 * size, ...(isDark ? [BLACK, PARCHMENT] : [PARCHMENT, BLACK])] as const;
  const [x, y] = [art.x + art.width - width, art.y + art.height - size];
  const d = `M${x} ${y}h${width}v${0.55 * size}q0 ${0.35 * size} ${-width / 2} ${0.5 * size}q${-width / 2} ${-0.15 * size} ${-width / 2} ${-0.5 * size}Z`;
  return [
    path(d, { fill, stroke: colour, weight: 0.9 }),
    label(figure, { x, y, width, height: 0.9 * size }, { points: 1.9 * size, colour }),
  ];
}
