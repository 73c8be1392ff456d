/** A card at the sizes that a hand or a market has room for: its name, its picture and its figures, all set large. */
import { sumBy } from '../../rules/core/lists.ts';
import type { Card } from './card.ts';
import type { Box, Colour, Drawing, Shape } from './drawing.ts';
import type { Style } from './kit.ts';
import { BLACK, fromHsl, hueOf, mix, PARCHMENT, paletteOf, TINTS, unmuddied, WHITE } from './palette.ts';
import { boxAround, boxOf, centreOf, circle, inset, lineAbove, path, rectangle, splitDown } from './shapes.ts';
import { heightOf, label, lengthOf, type Rich, text } from './text.ts';
import { PLAIN_TRIM, windowOn } from './trim.ts';

/**
 * One line under the picture. An `aside` is a lesser ability. `words` are shown only where they can be read,
 * and a `gist` only where they cannot.
 */
export interface Figures {
  readonly text: Rich;
  readonly role: 'main' | 'aside' | 'words' | 'gist';
}

/** In millimetres and points, on a card that is drawn 63 wide however small it is shown. */
const MEASURES = {
  picture: { title: 15, name: 28, badge: 19, main: [0, 0], aside: [0, 0], words: [0, 0], gist: [0, 0] },
  figures: { title: 15, name: 28, badge: 19, main: [19, 42], aside: [12, 27], words: [0, 0], gist: [9, 20.5] },
  words: { title: 11, name: 20, badge: 14, main: [13, 30], aside: [9, 18], words: [17, 15.5], gist: [0, 0] },
} as const;

const BORDER = 2.8;
const LEAST_PICTURE = 30;
/** In millimetres: what a name on two lines adds to its strip, and the most that a card's words may take. */
const SECOND_LINE = 4.5;
const MOST_WORDS = 26;
const PADDING = { across: 1.4, words: 1.3, figures: 0.3 };
/** The share of their height that the main figures keep over a gist. */
const ABOVE_GIST = 0.72;
/** A name shrinks to this share of its size before it takes a second line. */
const LEAST_NAME = 0.75;

/** Whatever must be read keeps to the part that is showing. */
export function smallFace(card: Card, { card: size, detail = 'figures', showing = 1 }: Style): Drawing {
  const { colour, badge, trim = PLAIN_TRIM } = card;
  const plate = detail === 'picture' ? undefined : card.plate;
  const measures = MEASURES[detail];
  const palette = paletteOf(colour, 'full');
  const inner = inset(boxOf(size), BORDER);
  const seen = (box: Box): Box => ({ ...box, width: Math.min(box.width, showing * size.width - BORDER) });
  const column = seen(inner).width - 2 * PADDING.across;

  const name = card.shortName ?? card.name;
  const type = { font: 'title', colour: PARCHMENT, points: measures.name } as const;
  const share = Math.min(1, column / lengthOf(name, type) - 0.001);
  const isTall = share < LEAST_NAME && name.includes(' ');
  const [title, belowTitle] = splitDown(
    { ...inner, y: 0, height: inner.height + BORDER },
    measures.title + (isTall ? SECOND_LINE : 0),
  );

  const lines = (card.figures ?? []).filter(({ role }) => measures[role][0] > 0);
  const hasGist = lines.some(({ role }) => role === 'gist');
  function heightOfLine({ text: rich, role }: Figures): number {
    const [height, points] = measures[role];
    if (role === 'main' && hasGist) return ABOVE_GIST * height;
    if (role !== 'words' && role !== 'gist') return height;
    return Math.min(MOST_WORDS, Math.max(height, heightOf(rich, column, { points }) + 2 * PADDING.words));
  }
  const wanted = sumBy(lines, heightOfLine);
  const [art, box] = splitDown(belowTitle, Math.max(LEAST_PICTURE, belowTitle.height - wanted));

  // A cost and a shield share the picture's right edge, and a gist leaves less picture to cover.
  const mark =
    badge && (plate || hasGist) ? Math.min(measures.badge, art.height / (plate ? 2.1 : 2.6)) : measures.badge;
  let top = box.y;
  const figures = lines.flatMap((line, index): Shape[] => {
    const { text: rich, role } = line;
    const [, points] = measures[role];
    const row = { ...box, y: top, height: (heightOfLine(line) * box.height) / wanted };
    top += row.height;
    if (role === 'words' || role === 'gist')
      return [label(rich, inset(seen(row), PADDING.across, PADDING.words), { points, font: 'body' })];
    const rule = role === 'aside' && index > 0 ? [lineAbove(inset(row, 2, 0), { ...palette.rule, weight: 0.5 })] : [];
    return [...rule, label(spaced(rich), inset(seen(row), PADDING.across, PADDING.figures), { points })];
  });

  const { hue, saturation } = hueOf(colour);
  const tone = (lightness: number): Colour => fromHsl(unmuddied(hue), Math.min(0.85, 1.25 * saturation), lightness);
  const sheen = { x: size.width / 2, y: 0, radius: size.height, to: tone(0.17) };
  const stain = { ...centreOf(box), radius: 0.62 * box.width, to: '#ecdcb8' };
  return {
    ...size,
    ground: tone(0.1),
    shapes: [
      {
        ...rectangle(inset(boxOf(size), 0.8), { fill: tone(0.37), stroke: tone(0.52), weight: 0.5 }, 4.2),
        glow: sheen,
      },
      text(name, inset(seen(title), PADDING.across, 0.8), {
        ...type,
        points: Math.max(LEAST_NAME, share) * type.points,
      }),
      ...(lines.length > 0 ? [{ ...rectangle(box, { fill: '#fffaec' }, 0, 2.6), glow: stain }] : []),
      ...windowOn({ ...card, showing }, art, trim, 'full'),
      ...figures,
      ...(badge ? coin(badge, seen(art), mark) : []),
      ...(plate ? shield(plate, seen(art), mark) : []),
    ],
  };
}

/** The bold face's space is so narrow that small words run together. */
function spaced(rich: Rich): Rich {
  const runs = typeof rich === 'string' ? [rich] : rich;
  const widened = (words: string): string => words.replace(/(\S) (?=\S)/g, '$1\u00a0 ');
  return runs.map((run) =>
    typeof run === 'string' ? widened(run) : 'text' in run ? { ...run, text: widened(run.text) } : run,
  );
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
