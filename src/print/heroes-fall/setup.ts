/** The table as it is when the first encounter has been revealed. */
import { inSet } from '../../rules/core/design.ts';
import { range } from '../../rules/core/lists.ts';
import { counted } from '../../rules/core/words.ts';
import {
  type Content,
  cardsOfDeck,
  decksOf,
  encounterSize,
  HAND_SIZE,
  type Hero,
  PARTY_SIZE,
} from '../../rules/heroes-fall/cards/cards.ts';
import { cardBack } from '../core/back.ts';
import { frameOf } from '../core/card.ts';
import { backIn } from '../core/designed.ts';
import type { Drawing } from '../core/drawing.ts';
import { SCREEN_STYLE, type Style } from '../core/kit.ts';
import { type Heap, hand, laidOut, pile, row, seatIn, seating, space, tableWith } from '../core/tabletop.ts';
import { deckColourOf, GAME_COLOUR } from './colours.ts';
import { coverFace } from './cover.ts';
import { faceOf, LINE_HEIGHT, MOST_LINES_HEIGHT } from './faces.ts';
import { backOf } from './trim.ts';

/** How far down a hero its cover begins, as a share of the card's height. */
export function coverDrop({ levels: { length } }: Hero, level: number, style: Style): number {
  const { inner, scale } = frameOf(style, GAME_COLOUR);
  const line = scale * Math.min(LINE_HEIGHT, MOST_LINES_HEIGHT / length);
  return (inner.y + inner.height - Math.max(0, length - level) * line) / style.card.height;
}

/**
 * @param deck The name of the dungeon deck.
 * @param names The players, from the active one, where they are known.
 */
export function tableSetUp(
  content: Content,
  players: number,
  deck = decksOf(content)[0] ?? '',
  style: Style = SCREEN_STYLE,
  names: readonly string[] = [],
): Drawing {
  const cards = cardsOfDeck(content, deck).map((card) => inSet(card, content));
  const size = encounterSize(players);
  const encounter = range(size).map((slot) => cards[Math.floor((slot * cards.length) / size)]);
  const back = cardBack(backIn(content, { ...backOf(deckColourOf(deck)), pile: deck }), style);
  const shared = [
    pile('Dungeon', back, 4),
    row(
      `The first encounter: ${size} cards, face up`,
      encounter.map((card) => card && faceOf(card, style)),
    ),
    space('Discards'),
  ];

  const cover = coverFace(style);
  const { middle, seats } = seating(players, 2);
  const places = seats.flatMap((box, seat) => {
    const heroes = range(PARTY_SIZE)
      .map((place) => content.heroes[seat * PARTY_SIZE + place])
      .map((hero) => hero && inSet(hero, content));
    const own = [party(heroes, Math.max(0, players - 2), cover, style), hand(`Hand of ${HAND_SIZE}`, back, HAND_SIZE)];
    const name = names[seat] ?? (seat === 0 ? 'Active player, chosen at random' : `Player ${seat + 1}`);
    return seatIn(box, name, GAME_COLOUR, style.ink, (room) => laidOut(own, room, style.card, 1.8));
  });
  return tableWith([...laidOut(shared, middle, style.card), ...places], GAME_COLOUR, style.ink);
}

/** @param levels Those that a larger game starts with, which are shown shared out. */
function party(heroes: readonly (Hero | undefined)[], levels: number, cover: Drawing, style: Style): Heap {
  const name = levels > 0 ? `Heroes, +${counted(levels, 'level')}` : 'Three heroes, each under a cover';
  const faces = row(
    name,
    heroes.map((hero) => hero && faceOf(hero, style)),
  );
  const pitch = faces.span / heroes.length;
  return {
    ...faces,
    draw: (centre, card, size) => [
      ...faces.draw(centre, card, size),
      ...heroes.flatMap((hero, place) => {
        const level = 1 + Math.ceil((levels - place) / PARTY_SIZE);
        const x = centre.x + (place - 1) * pitch * size.width;
        return hero ? [card(cover).at({ x, y: centre.y + coverDrop(hero, level, style) * size.height })] : [];
      }),
    ],
  };
}
