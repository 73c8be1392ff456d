import { type InSet, idOf, inSet, isAmong } from '../../rules/core/design.ts';
import { at, maxBy, repeat, sumBy } from '../../rules/core/lists.ts';
import { capitalised } from '../../rules/core/words.ts';
import type { Card, Content, DungeonCard, Hero } from '../../rules/heroes-fall/cards/cards.ts';
import { STOCK } from '../../rules/heroes-fall/cards/content.ts';
import { KIND_ICONS, POWER_ICONS } from '../../rules/heroes-fall/cards/symbols.ts';
import { iconCount, POWERS, type Powers } from '../../rules/heroes-fall/engine/powers.ts';
import { cardText, wordingsOf } from '../../rules/heroes-fall/text/wording.ts';
import { type CardFrame, cardFace, type Card as Face } from '../core/card.ts';
import { designed, type Symbols } from '../core/designed.ts';
import type { Box, Drawing, Shape } from '../core/drawing.ts';
import type { CardFace, Style } from '../core/kit.ts';
import { looseFaces } from '../core/loose.ts';
import { inset, lineAbove, picture, rowsOf, splitAcross } from '../core/shapes.ts';
import type { Figures } from '../core/small-card.ts';
import { label, type Rich, type Run, text } from '../core/text.ts';
import { colourOf, POWER_COLOURS } from './colours.ts';
import { gistOf, type Part } from './gist.ts';
import { symbolOf } from './symbols.ts';
import { TRIM } from './trim.ts';

/** Every level line is this tall, so that a cover slides the same distance on every hero. */
export const LINE_HEIGHT = 6.4;
export const MOST_LINES_HEIGHT = 30;
/** Past this many, a row of icons is quicker to read as numbers. */
const MOST_ICONS = 8;

/** So that a hero's level is not read as a cost or a power. */
const NUMERALS = ['I', 'II', 'III', 'IV', 'V', 'VI'];

const SYMBOLS: Symbols = Object.fromEntries(POWERS.map((power) => [power, symbolOf(power)]));

export default function faces(content: Content): CardFace[] {
  return [
    ...[...content.heroes, ...content.dungeon].map(
      (card): CardFace => ({ id: idOf(card), name: card.name, draw: (style) => faceOf(inSet(card, content), style) }),
    ),
    ...looseFaces(content, {
      symbols: SYMBOLS,
      framed: ['deck'],
      frameOf: ({ typed }) => ({ trim: TRIM, note: typed.deck }),
    }),
  ];
}

/**
 * @param level Whose line a hero's small face shows.
 * @param part Whose abilities a monster's smallest face shows.
 */
export function faceOf(card: InSet<Card>, style: Style, level = 1, part?: Part): Drawing {
  return card.kind === 'hero' ? heroFace(card, style, level) : dungeonFace(card, style, part);
}

function rulesOf({ kind, abilities }: Card): Rich[] {
  return wordingsOf({ kind, abilities }).map(({ heading, text }) =>
    heading ? [{ bold: `${heading}: ` }, text] : text,
  );
}

function powerRuns(powers: Readonly<Powers>): Run[] {
  return POWERS.filter((power) => powers[power] > 0)
    .flatMap((power): Run[] => [' ', symbolOf(power), { bold: String(powers[power]) }])
    .slice(1);
}

/** Where less of a card than this is uncovered, its gist would be too small to read. */
const LEAST_FOR_GIST = 0.85;

/** A trap, a relic or a boss is named as one: on a line of its own, or ahead of its gist. */
function figuresOf(card: Card, powers: Readonly<Powers>, { detail, showing = 1 }: Style, part?: Part): Figures[] {
  const { kind } = card;
  const gist = showing < LEAST_FOR_GIST ? [] : gistOf(card, part);
  const isPlain = kind === 'hero' || kind === 'monster';
  const kindRuns: Run[] = isPlain ? [] : [{ icon: KIND_ICONS[kind] }, ' ', kind];
  const isMarked = !isPlain && detail === 'figures' && gist.length > 0;
  const lines: Figures[] = [
    { role: 'main', text: powerRuns(powers) },
    { role: 'words', text: cardText({ ...card, wording: undefined }) },
    { role: 'gist', text: isMarked ? [{ bold: `${capitalised(kind)}. ` }, ...gist] : gist },
    { role: 'aside', text: isMarked ? [] : kindRuns },
  ];
  return lines.filter(({ text }) => text.length > 0);
}

/** The level lines come last, so a cover hides the higher levels and never the ability. */
function heroFace(hero: Hero, style: Style, level: number): Drawing {
  const { name, icon, levels } = hero;
  const leaning = maxBy(POWERS, (power) => sumBy(levels, (line) => line[power]));
  const foot = {
    height: ({ scale }: CardFrame) => scale * Math.min(MOST_LINES_HEIGHT, LINE_HEIGHT * levels.length),
    draw: (box: Box, frame: CardFrame): Shape[] =>
      rowsOf(inset(box, frame.padding, 0), levels.length).flatMap((row, index) => {
        const [number, icons] = splitAcross(row, 6 * frame.scale);
        return [
          lineAbove(row, frame.palette.rule),
          text(String(index + 1), number, { font: 'bold', points: 11 * frame.scale, colour: frame.palette.muted }),
          ...powerRow(at(levels, index), inset(icons, 0, 0.1 * row.height), false),
        ];
      }),
  };
  const badge = style.detail && { text: NUMERALS[level - 1] ?? String(level) };
  const figures = figuresOf(hero, at(levels, level - 1), style);
  const look = {
    colour: POWER_COLOURS[leaning],
    trim: TRIM,
    terrains: ['hills', 'peaks', 'pines', 'walls', 'roofs'],
  } as const;
  return cardFace(
    designed(
      { name, icon, ...look, badge, figures, rules: rulesOf(hero), foot },
      hero,
      SYMBOLS,
      isAmong(hero, STOCK.heroes) ? '' : undefined,
    ),
    style,
  );
}

function dungeonFace(card: DungeonCard, style: Style, part: Part | undefined): Drawing {
  const { name, icon, kind, deck, powers } = card;
  const head = {
    height: ({ scale }: CardFrame) => 11 * scale,
    draw: (box: Box, { padding, scale, palette }: CardFrame): Shape[] => [
      ...powerRow(powers, inset(box, padding, 1.5 * scale), true),
      lineAbove({ ...inset(box, padding, 0), y: box.y + box.height }, palette.rule),
    ],
  };
  const face: Face = {
    name,
    icon,
    colour: colourOf(card),
    trim: TRIM,
    terrains: ['cave', 'graves', 'walls', 'sea', 'peaks'],
    figures: figuresOf(card, powers, style, part),
    emblem: KIND_ICONS[kind],
    head: iconCount(powers) > 0 ? head : undefined,
    kind: kind === 'boss' ? 'Boss: defeat it to win the game' : capitalised(kind),
    rules: rulesOf(card),
    note: deck,
  };
  return cardFace(designed(face, card, SYMBOLS, isAmong(card, STOCK.dungeon) ? 'a Tableside card' : undefined), style);
}

/** One picture for each point of power, or numbers where there are too many to count. */
function powerRow(powers: Readonly<Powers>, box: Box, isCentred: boolean): Shape[] {
  const count = iconCount(powers);
  if (count > MOST_ICONS) {
    return [label(powerRuns(powers), box, { points: 2.5 * box.height, align: isCentred ? 'centre' : 'left' })];
  }
  const step = Math.min(1.15 * box.height, box.width / count);
  const left = isCentred ? box.x + (box.width - step * count) / 2 : box.x;
  return POWERS.flatMap((power) => repeat(power, powers[power])).map((power, index) => {
    const centre = { x: left + (index + 0.5) * step, y: box.y + box.height / 2 };
    return picture(POWER_ICONS[power], centre, step / 1.15, POWER_COLOURS[power]);
  });
}
