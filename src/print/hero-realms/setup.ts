/** The table as it is before the first turn. */
import { range } from '../../rules/core/lists.ts';
import { type Card, type Content, type Home, homeOf, MARKET_SIZE } from '../../rules/hero-realms/cards/cards.ts';
import { cardsOf } from '../../rules/hero-realms/cards/factions.ts';
import { firstHand, startingHealth } from '../../rules/hero-realms/engine/formats.ts';
import { cardBack } from '../core/back.ts';
import { backIn } from '../core/designed.ts';
import type { Drawing } from '../core/drawing.ts';
import { SCREEN_STYLE, type Style } from '../core/kit.ts';
import { COLOURS } from '../core/palette.ts';
import { hand, laidOut, pile, row, seatIn, seating, space, tableWith } from '../core/tabletop.ts';
import { faceOf } from './faces.ts';
import { trackerFaces } from './trackers.ts';
import { BACK } from './trim.ts';

const MOST_STACKS = 2;

export function tableSetUp(content: Content, players: number, style: Style = SCREEN_STYLE): Drawing {
  const cardsAt = (home: Home): Card[] => cardsOf(content).filter((card) => homeOf(card) === home && card.copies > 0);
  const market = cardsAt('market');
  const forSale = range(MARKET_SIZE).map((slot) => market[Math.floor((slot * market.length) / MARKET_SIZE)]);
  const back = cardBack(backIn(content, BACK), style);
  const shared = [
    space('Sacrificed'),
    pile('Market deck', back, 4),
    row(
      `The market: ${MARKET_SIZE} cards, face up`,
      forSale.map((card) => card && faceOf(card, style)),
    ),
    ...cardsAt('stack')
      .slice(0, MOST_STACKS)
      .map((card) => pile(card.name, faceOf(card, style), 3)),
  ];

  const options = {
    format: players > 2 ? 'free-for-all' : 'duel',
    names: range(players).map(String),
    first: 0,
  } as const;
  const trackers = trackerFaces(style, true);
  const { middle, seats } = seating(players);
  const places = seats.flatMap((box, seat) => {
    const cards = firstHand(options, seat);
    const own = [
      pile('Deck', back, 2),
      space(players > 4 ? 'Used' : 'Discards'),
      hand(`Hand of ${cards}`, back, cards),
      row(`${startingHealth(options.format, seat)} health`, [trackers.tens, trackers.units]),
    ];
    const name = seat === 0 ? 'First player, chosen at random' : `Player ${seat + 1}`;
    return seatIn(box, name, COLOURS.gold, style.ink, (room) => laidOut(own, room, style.card));
  });
  return tableWith([...laidOut(shared, middle, style.card), ...places], COLOURS.gold, style.ink);
}
